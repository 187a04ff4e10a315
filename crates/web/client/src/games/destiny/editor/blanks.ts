import type { ElementAffinity, Item, Skill, StartingDestiny, Status } from "../../../wire/destiny";

/** The server assigns a key to each skill or item whose key is 0. */
const key = 0;

export const blankSkill = (): Skill => ({
  key,
  name: "",
  effect: "attack",
  school: null,
  doctrine: "",
  level: 1,
  stage: 1,
  attribute: "dexterity",
  modifier: 0,
  mp: 0,
  power: { dice: 1, fixed: 0, element: "", side_effect: null },
  hits: 1,
  area: false,
  uses: null,
  bought_outside_school: false,
});

export const blankItem = (kind: Item["kind"]): Item => ({
  key,
  name: "",
  kind,
  ready: true,
  modifier: 0,
  power: 0,
  full_auto: null,
  armour: 0,
});

export const blankStatus = (): Status => ({ name: "", penalty: 0, cannot_act: false, recovery: 0 });

export const blankDestiny = (): StartingDestiny => ({ kind: "hostile", subject: "", value: 5 });

export const blankAffinity = (): ElementAffinity => ({ element: "", affinity: "weak" });
