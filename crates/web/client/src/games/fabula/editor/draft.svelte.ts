import { SvelteMap } from "svelte/reactivity";
import type { Sheet } from "../../../wire/fabula";

const copy = (sheet: Sheet) => JSON.parse(JSON.stringify(sheet)) as Sheet;
const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** A sheet being corrected. It is the GM's own copy, so no update from the table can wipe what they typed. */
export class SheetDraft {
  sheet: Sheet;
  /** The import notes that are ticked off, each as its JSON. */
  ticked: string[] = $state([]);
  readonly #opened: Sheet;

  constructor(sheet: Sheet) {
    this.#opened = copy(sheet);
    this.sheet = $state(copy(sheet));
  }

  get changed(): boolean {
    return this.ticked.length > 0 || !same(this.sheet, this.#opened);
  }

  /** The latest sheet with the GM's changes on top: a hero who changed weapons meanwhile keeps the new one. */
  over(latest: Sheet): Sheet {
    const parts = Object.entries(copy(this.sheet));
    const changes = parts.filter(([part, value]) => !same(value, this.#opened[part as keyof Sheet]));
    const notes = latest.notes.filter((note) => !this.ticked.includes(JSON.stringify(note)));
    return { ...latest, ...Object.fromEntries(changes), notes };
  }
}

/** Changes that are neither saved nor discarded, so that a stray tap outside the editor loses nothing. */
export const unsaved = new SvelteMap<string, SheetDraft>();
