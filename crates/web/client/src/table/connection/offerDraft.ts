/** Writes a reader's picks into an offer's command, for any game. */
import same from "fast-deep-equal";
import { withoutIsolates } from "../../reader/direction";
import type { Blocked, Choice, Offer, Slot } from "../../wire";

/** The reader's changes to an offer. Everything else, above all ids, comes from the latest view. */
export interface Draft {
  /** The changed values, by field. A number is kept as typed. */
  touched: Record<string, unknown>;
  /** The offer's own value that the reader saw when they changed a field. It shows what others have changed since. */
  seen?: Record<string, unknown>;
  /** The reasons that the GM has been shown, and has tapped "allow" on. */
  waive: string[];
  /** The key of the menu that the offer is in. */
  menu?: string;
}

/** A slot with its current value. */
export interface Filled {
  slot: Slot;
  /** What a number, text or toggle shows. */
  value: unknown;
  /** The offer's own value. */
  given: unknown;
  /** A text that someone else has saved while the reader was changing it. */
  savedMeanwhile?: string;
  picked: Choice[];
  complete: boolean;
  /** The slots of the picked choice. */
  nested: Filled[];
}

export interface Composed {
  command: unknown;
  slots: Filled[];
  /** The first slot that keeps the command from being sent. */
  missing: Slot | undefined;
}

export const untouched: Draft = { touched: {}, waive: [] };

export function compose(offer: Offer, draft: Draft): Composed {
  const root = { command: clone(offer.command) };
  const fillAll = (slots: Slot[]) => slots.map((slot) => fill(root, slot, draft));
  const all = fillAll(offer.slots);
  const skipped = flatten(all).flatMap(({ picked }) => picked.flatMap(({ skips }) => skips ?? []));
  // A skipped slot keeps the command's default.
  if (skipped.length > 0) root.command = clone(offer.command);
  const slots = skipped.length > 0 ? fillAll(offer.slots.filter(({ field }) => !skipped.includes(field))) : all;
  return { command: root.command, slots, missing: flatten(slots).find(({ complete }) => !complete)?.slot };
}

/** The draft with one slot changed. A text stays based on the first version that the reader saw. */
export function touching(draft: Draft, { slot, given }: Filled, value: unknown): Draft {
  const { field, input } = slot;
  const seen = input.type === "text" ? { [field]: given, ...draft.seen } : { ...draft.seen, [field]: given };
  return { ...draft, touched: { ...draft.touched, [field]: value }, seen };
}

/** A draft with only its typed text, which is all that is kept of a dismissed form. */
export function typedText(offer: Offer, draft: Draft): Draft | undefined {
  const texts = flatten(compose(offer, draft).slots).filter(({ slot }) => slot.input.type === "text");
  const touched = Object.entries(draft.touched).filter(([field]) => texts.some(({ slot }) => slot.field === field));
  return touched.length > 0 ? { touched: Object.fromEntries(touched), seen: draft.seen, waive: [] } : undefined;
}

export function flatten(slots: Filled[]): Filled[] {
  return slots.flatMap((filled) => [filled, ...flatten(filled.nested)]);
}

/** Whether a refusal still applies, given the reasons that the GM has waived. */
export function isBlocked(blocked: Blocked | null | undefined, waive: string[]): boolean {
  return !!blocked && !(blocked.ground === "rule" && blocked.waive?.every((reason) => waive.includes(reason)));
}

/** A waiver that also covers the reasons of a refusal that the GM has just been shown. */
export function waiving(waive: string[], blocked: Blocked | null | undefined): string[] {
  return [...new Set([...waive, ...(blocked?.waive ?? [])])];
}

/** Parses an integer, full-width digits included. */
export function parseInteger(typed: unknown): number | undefined {
  const text = String(typed).normalize("NFKC").replace(/[−ー]/, "-").trim();
  return /^[-+]?\d{1,10}$/.test(text) ? Number(text) : undefined;
}

function fill(root: object, slot: Slot, draft: Draft): Filled {
  const { input, field } = slot;
  const [holder, key] = locate(root, `/command${field}`);
  const given = holder[key];
  const value = field in draft.touched ? draft.touched[field] : (obvious(slot) ?? given);
  const seen = field in draft.touched ? (draft.seen?.[field] ?? given) : given;
  const filled: Filled = { slot, value, given, picked: [], complete: true, nested: [] };

  switch (input.type) {
    case "one": {
      const [choice] = pick(input.choices, [value], draft.waive);
      if (!choice) return { ...filled, complete: false };
      holder[key] = clone(choice.value);
      return { ...filled, picked: [choice], nested: choice.slots.map((nested) => fill(root, nested, draft)) };
    }
    case "many": {
      // The default of a list that may be empty is what the table holds now, such as a creature's status effects.
      const wanted = input.min === 0 ? withChanges(listOf(value), listOf(seen), listOf(given)) : listOf(value);
      const picked = pick(input.choices, wanted, draft.waive).slice(0, input.max);
      holder[key] = picked.map((choice) => choice.value);
      return { ...filled, picked, complete: picked.length >= input.min };
    }
    case "number": {
      if (given === null && !value && value !== 0) return { ...filled, value: "" };
      const number = parseInteger(value);
      const complete = number !== undefined && number >= input.min && number <= input.max;
      if (complete) holder[key] = number;
      // A default that is out of range is a blank for the reader to fill.
      return { ...filled, value: complete || field in draft.touched ? value : "", complete };
    }
    case "text": {
      // A default may hold a name that the server isolated for this page.
      const text = typeof value === "string" ? withoutIsolates(value) : "";
      if (text || typeof given === "string") holder[key] = text.trim();
      const saved = typeof given === "string" && given !== seen ? withoutIsolates(given) : "";
      const savedMeanwhile = saved && saved !== text.trim() ? saved : undefined;
      return { ...filled, value: text, savedMeanwhile, complete: !input.required || text.trim() !== "" };
    }
    case "toggle":
      holder[key] = value === true;
      return filled;
  }
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** The reader's list, with whatever others have added or removed between `seen` and `now`. */
function withChanges(picked: unknown[], seen: unknown[], now: unknown[]): unknown[] {
  const has = (list: unknown[], item: unknown) => list.some((other) => same(other, item));
  const kept = picked.filter((item) => has(now, item) || !has(seen, item));
  return [...kept, ...now.filter((item) => !has(seen, item) && !has(picked, item))];
}

/** The wanted choices that are still on offer. */
function pick(choices: Choice[], wanted: unknown[], waive: string[]): Choice[] {
  const open = choices.filter((choice) => !isBlocked(choice.blocked, waive));
  return wanted.flatMap((value) => open.find((choice) => same(choice.value, value)) ?? []);
}

/** The only open choice of a slot that needs exactly one, so that it needs no tap. */
function obvious({ input }: Slot): unknown {
  if (input.type !== "one" && (input.type !== "many" || input.min !== 1)) return undefined;
  const [only, ...others] = input.choices.filter(({ blocked }) => !blocked);
  if (!only || others.length > 0) return undefined;
  return input.type === "one" ? only.value : [only.value];
}

/** The object that holds a JSON pointer's last step, and that step. */
function locate(root: object, pointer: string): [Record<string, unknown>, string] {
  const steps = pointer.split("/").map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
  const holder = steps.slice(1, -1).reduce<unknown>((held, step) => (held as Record<string, unknown>)[step], root);
  return [holder as Record<string, unknown>, steps.at(-1) ?? ""];
}

function clone(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value));
}
