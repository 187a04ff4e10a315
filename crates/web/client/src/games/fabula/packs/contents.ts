// A pack as a list of cards, and back.

import { shown } from "../../../editing/label";
import { randomId } from "../../../net/outcome";
import type { Ability, Entry, Item, Label, Pack, Shelf } from "../../../wire/fabula";

/** Classes and foes are written in a pack's file. The form leaves them as they are. */
const SHELVES = [
  "skills",
  "spells",
  "heroic_skills",
  "arcana",
  "gadgets",
  "npc_skills",
  "items",
] as const satisfies Shelf[];
type EntryShelf = Exclude<(typeof SHELVES)[number], "items">;

/** Something for a pack. It has no key until it is first saved. */
export type Card = { key?: string } & (({ shelf: "items" } & Item) | ({ shelf: EntryShelf } & Entry));

export function blankPack(name: Label): Pack {
  const shelves = { skills: {}, spells: {}, heroic_skills: {}, arcana: {}, gadgets: {}, npc_skills: {}, items: {} };
  return { name, edition: "", classes: {}, foes: {}, ...shelves };
}

/** An entry that teaches one ability, and takes over its name and its text. */
export function entryOf(ability: Ability, shelf: EntryShelf = ability.kind === "spell" ? "spells" : "skills"): Card {
  const abilities = [{ ...ability, name: "", text: "", origin: null }];
  const rules = {
    class: null,
    requires: [],
    mastery: [],
    list: null,
    teaches: [],
    picks: 1,
    fixed: false,
    distinct: false,
    attaches: false,
  };
  return { shelf, name: ability.name, text: ability.text, max_level: ability.origin?.level ?? 1, abilities, ...rules };
}

export function cardsOf(pack: Pack): Card[] {
  return SHELVES.flatMap((shelf) =>
    Object.entries(pack[shelf]).map(([key, held]) => ({ ...held, shelf, key }) as Card),
  );
}

export const placeOf = ({ shelf, key }: Card): string => `${shelf}.${key}`;

/** The pack with these cards in it, and without the places in `gone`. All else in it stays. */
export function withCards(pack: Pack, cards: Card[], gone: string[] = []): Pack {
  const all = [...cardsOf(pack).filter((card) => !gone.includes(placeOf(card))), ...cards];
  const shelves = SHELVES.map((on) => {
    const own = all.filter(({ shelf }) => shelf === on);
    return [
      on,
      Object.fromEntries(own.map((card) => [card.key ?? newKey(card), { ...card, key: undefined, shelf: undefined }])),
    ];
  });
  return { ...pack, ...Object.fromEntries(shelves) } as Pack;
}

/** A sheet takes two entries with one key for two levels of one skill, so a name alone will not do. */
function newKey({ name }: Card): string {
  const words =
    shown(name)
      .normalize("NFKC")
      .toLowerCase()
      .slice(0, 40)
      .match(/[\p{Ll}\p{Lo}\p{Nd}]+/gu) ?? [];
  return [...words, randomId().slice(0, 6)].join("-");
}
