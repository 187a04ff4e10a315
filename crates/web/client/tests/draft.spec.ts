import { expect, test } from "@playwright/test";
import { compose, type Draft, untouched } from "../src/table/connection/offerDraft";
import { percent } from "../src/ui/chance";
import type { Blocked, Choice, Input, Offer, Slot } from "../src/wire";

const bare = { detail: null, chance: null, blocked: null, slots: [] };
const covered: Blocked = { ground: "rule", rule: "GRD-3", reason: "Covered", waive: ["covered"] };

const choice = (value: unknown, rest: Partial<Choice> = {}): Choice => ({ ...bare, value, label: "", ...rest });
const slot = (field: string, input: Input): Slot => ({ field, label: field, minor: false, decisive: false, input });
const offer = (command: unknown, ...slots: Slot[]): Offer => ({
  ...bare,
  key: "",
  label: "",
  text: null,
  command,
  slots,
});
const draft = (touched: Draft["touched"], waive: string[] = []): Draft => ({ touched, waive });

const attack = (turn: number, ...choices: Choice[]) =>
  offer({ turn, targets: [] }, slot("/targets", { type: "many", min: 1, max: 1, choices }));

test("a draft keeps the reader's picks and takes fresh ids", () => {
  const picked = draft({ "/targets": [8] });
  expect(compose(attack(2, choice(7), choice(8)), picked).command).toEqual({ turn: 2, targets: [8] });
});

test("a list keeps what others have added and removed since the reader changed it", () => {
  const choices = ["slow", "weak", "dazed", "poisoned"].map((status) => choice(status));
  const statuses = (held: string[]) => offer({ held }, slot("/held", { type: "many", min: 0, max: 4, choices }));
  const edited = { ...draft({ "/held": ["weak", "slow"] }), seen: { "/held": ["weak", "dazed"] } };
  expect(compose(statuses(["dazed", "poisoned"]), edited).command).toEqual({ held: ["slow", "poisoned"] });
});

test("a default is found among the choices in whatever order its fields come", () => {
  const choices = [choice({ reroll: "first", which: 0 }), choice({ reroll: "both", which: 0 })];
  const invoke = offer({ how: { which: 0, reroll: "both" } }, slot("/how", { type: "one", choices }));
  expect(compose(invoke, untouched).missing).toBeUndefined();
});

test("a pick that is no longer on offer is dropped", () => {
  const picked = draft({ "/targets": [9] });
  expect(compose(attack(1, choice(7), choice(8)), picked).missing?.field).toBe("/targets");
});

test("a blocked pick counts only while the GM waives its rule", () => {
  const aimed = attack(1, choice(7), choice(8), choice(9, { blocked: covered }));
  expect(compose(aimed, draft({ "/targets": [9] })).missing).toBeDefined();
  expect(compose(aimed, draft({ "/targets": [9] }, ["flying"])).missing).toBeDefined();
  expect(compose(aimed, draft({ "/targets": [9] }, ["covered"])).command).toEqual({ turn: 1, targets: [9] });
});

test("the only open choice picks itself, but never in place of the reader's own pick", () => {
  const aimed = attack(1, choice(7), choice(8, { blocked: covered }));
  expect(compose(aimed, untouched).command).toEqual({ turn: 1, targets: [7] });
  expect(compose(aimed, draft({ "/targets": [8] })).missing).toBeDefined();
});

test("nested slots are filled after their choice, and only under it", () => {
  const [heal, wait] = [{ type: "heal", amount: 10 }, { type: "wait" }];
  const amount = slot("/effect/amount", { type: "number", min: 1, max: 99 });
  const kinds = slot("/effect", { type: "one", choices: [choice(heal, { slots: [amount] }), choice(wait)] });
  const quick = offer({ effect: heal }, kinds);

  expect(compose(quick, draft({ "/effect/amount": "２５" })).command).toEqual({ effect: { ...heal, amount: 25 } });
  expect(compose(quick, draft({ "/effect/amount": "25", "/effect": wait })).command).toEqual({ effect: wait });
  for (const typed of ["", "-", "0", "100", "1.5"]) {
    expect(compose(quick, draft({ "/effect/amount": typed })).missing, typed).toBe(amount);
  }
});

test("a slot that the picked choice skips is neither shown nor needed", () => {
  const targets = slot("/targets", { type: "many", min: 1, max: 1, choices: [choice(7), choice(8)] });
  const kinds = slot("/kind", { type: "one", choices: [choice("harm"), choice("cost", { skips: "/targets" })] });
  const quick = offer({ kind: "harm", targets: [] }, targets, kinds);

  expect(compose(quick, untouched).missing).toBe(targets);
  const { command, slots, missing } = compose(quick, draft({ "/targets": [7], "/kind": "cost" }));
  expect([command, slots.length, missing]).toEqual([{ kind: "cost", targets: [] }, 1, undefined]);
});

test("only the impossible reads 0%, and only the certain 100%", () => {
  const shown = [0, 1, 500, 999, 1000].map((hits) => percent({ hits, of: 1000 }));
  expect(shown).toEqual(["0%", "<1%", "50%", ">99%", "100%"]);
});
