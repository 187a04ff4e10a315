import type { Sheet } from "../../../wire/fabula";

/** A sheet in its editor. */
export interface SheetEdit {
  sheet: Sheet;
  /** Its import notes as sentences, in their order. */
  sentences: string[];
  /** The notes that are ticked off, each as its JSON. */
  ticked: string[];
}

export function startEdit(sheet: Sheet, sentences: string[]): SheetEdit {
  return { sheet, sentences, ticked: [] };
}

export function editedSheet({ sheet, ticked }: SheetEdit): Sheet {
  return { ...sheet, notes: sheet.notes.filter((note) => !ticked.includes(JSON.stringify(note))) };
}
