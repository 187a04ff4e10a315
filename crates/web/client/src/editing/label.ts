import { reader } from "../reader/reader.svelte";
import type { Lang, Word } from "../wire";

/** A name or a text: as someone typed it, or in several languages. */
export type Label = string | Partial<Record<Lang, string>>;

export interface Option {
  value: Word["value"] | null;
  label: string;
}

/** A name or a text in the reader's language. */
export function shown(label: Label): string {
  return typeof label === "string" ? label : (label[reader.lang] ?? Object.values(label)[0] ?? "");
}
