import { SvelteMap } from "svelte/reactivity";

const copy = <Value>(value: Value) => JSON.parse(JSON.stringify(value)) as Value;
const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** A sheet being edited. It is the editor's own copy, so no update from the table can wipe what was typed. */
export class Draft<Sheet extends object> {
  sheet: Sheet;
  readonly #opened: Sheet;

  constructor(sheet: Sheet) {
    this.#opened = copy(sheet);
    this.sheet = $state(copy(sheet));
  }

  get changed(): boolean {
    return !same(this.sheet, this.#opened);
  }

  /** The latest sheet with the changes on top: a hero who changed weapons meanwhile keeps the new one. */
  over(latest: Sheet): Sheet {
    const parts = Object.entries(copy(this.sheet));
    const changes = parts.filter(([part, value]) => !same(value, this.#opened[part as keyof Sheet]));
    return { ...latest, ...Object.fromEntries(changes) };
  }
}

/** Changes that are neither saved nor discarded, so that a stray tap outside the editor loses nothing. */
const unsaved = new SvelteMap<string, Draft<object>>();

/** The draft that was left at `place`, or a fresh one. It is kept there for as long as it has changes. */
export function resume<Kept extends Draft<object>>(place: string, fresh: () => Kept): [Kept, () => void] {
  const draft = (unsaved.get(place) as Kept | undefined) ?? fresh();
  $effect(() => {
    if (draft.changed) unsaved.set(place, draft);
    else unsaved.delete(place);
  });
  return [draft, () => unsaved.delete(place)];
}
