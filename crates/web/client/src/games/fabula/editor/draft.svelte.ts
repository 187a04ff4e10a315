import { Draft } from "../../../editing/draft.svelte";
import type { Sheet } from "../../../wire/fabula";

export class SheetDraft extends Draft<Sheet> {
  /** The import notes that are ticked off, each as its JSON. */
  ticked: string[] = $state([]);

  override get changed(): boolean {
    return this.ticked.length > 0 || super.changed;
  }

  override over(latest: Sheet): Sheet {
    const notes = latest.notes.filter((note) => !this.ticked.includes(JSON.stringify(note)));
    return { ...super.over(latest), notes };
  }
}
