// Converts a pack to the editor's list of cards, and back.

import { shown } from "../../../editing/label";
import { randomId } from "../../../net/outcome";
import type { Ability, Entry, Item, Label, Pack, Shelf } from "../../../wire/fabula";

/** The sections of a pack that the form edits. Classes and foes are edited in the pack's file. */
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

/**
 * An entry or an item of a pack. `key` is `SHELF.KEY`, since an item may share a skill's key, and is absent until
 * saved.
 */
export type Card = { key?: string } & (({ shelf: "items" } & Item) | ({ shelf: EntryShelf } & Entry));

export function blankPack(name: Label): Pack {
  const shelves = { skills: {}, spells: {}, heroic_skills: {}, arcana: {}, gadgets: {}, npc_skills: {}, items: {} };
  return { name, edition: "", classes: {}, foes: {}, ...shelves };
}

/** An entry that teaches one ability, and takes over its name and its text. */
export function entryOf(ability: Ability, shelf: EntryShelf = ability.kind === "spell" ? "spells" : "skills"): Card {
  const abilities = [{ ...ability, id: undefined, name: "", text: "", origin: null }];
  const rules = {
    class: null,
    requires: [],
    mastery: [],
    list: null,
    teaches: [],
    picks: 1,
    one_list: false,
    fixed: false,
    distinct: false,
    attaches: false,
  };
  return { shelf, name: ability.name, text: ability.text, max_level: ability.origin?.level ?? 1, abilities, ...rules };
}

export function cardsOf(pack: Pack): Card[] {
  return SHELVES.flatMap((shelf) =>
    Object.entries(pack[shelf]).map(([key, held]) => ({ ...held, shelf, key: `${shelf}.${key}` }) as Card),
  );
}

/** The pack with exactly these cards in it. Its classes and foes stay. */
export function withCards(pack: Pack, cards: Card[]): Pack {
  const keyOf = (card: Card) => card.key?.slice(card.shelf.length + 1) ?? newKey(card);
  const shelves = SHELVES.map((on) => {
    const own = cards.filter(({ shelf }) => shelf === on);
    return [on, Object.fromEntries(own.map((card) => [keyOf(card), { ...card, key: undefined, shelf: undefined }]))];
  });
  return { ...pack, ...Object.fromEntries(shelves) } as Pack;
}

/** The state of the pack editor. */
export interface PackEdit {
  name: Label;
  cards: Card[];
  /** The names of the pack's own classes, by key. */
  classes: Record<string, Label>;
}

export function startEdit(pack: Pack): PackEdit {
  const classes = Object.entries(pack.classes).map(([key, own]) => [key, own?.name ?? key] as const);
  return { name: pack.name, cards: cardsOf(pack), classes: Object.fromEntries(classes) };
}

export const editedPack = ({ name, cards }: PackEdit, pack: Pack): Pack => withCards({ ...pack, name }, cards);

/** A key with a random suffix, because a sheet treats two entries with one key as two levels of one skill. */
function newKey({ name }: Card): string {
  const words =
    shown(name)
      .normalize("NFKC")
      .toLowerCase()
      .slice(0, 40)
      .match(/[\p{Ll}\p{Lo}\p{Nd}]+/gu) ?? [];
  return [...words, randomId().slice(0, 6)].join("-");
}
