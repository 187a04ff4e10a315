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

/** A name or a text after the reader has typed over it. Its other languages stay. */
export function retyped(label: Label, typed: string): Label {
  return inOtherLanguages(label).length === 0 ? typed : { ...(label as object), [reader.lang]: typed };
}

export function inOtherLanguages(label: Label): string[] {
  if (typeof label === "string") return [];
  return Object.entries(label).flatMap(([lang, text]) => (lang === reader.lang ? [] : text));
}
