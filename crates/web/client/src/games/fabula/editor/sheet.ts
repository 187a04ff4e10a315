import type { Sheet } from "../../../wire/fabula";

/** The state of the sheet editor. */
export interface SheetEdit {
  sheet: Sheet;
  /** The wording of the sheet's import notes, in order. */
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
