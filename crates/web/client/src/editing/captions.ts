// Describes the parts of a document in words, for the screen that compares two versions of it.

import { languages, t } from "../reader/reader.svelte";
import type { Glossary, PathStep } from "../wire";
import { type Label, shown } from "./label";

/** What a game calls its fields and its kinds of things. A field that it leaves out is not shown. */
export type Captions = Record<string, string>;

/** Fields of free text, which are never looked up in the glossary. */
const PROSE = ["name", "text", "notes", "concept"];

const languageName = (tag: string) => languages.find((language) => language.tag === tag)?.name;

function isLabel(value: object): value is Exclude<Label, string> {
  return Object.keys(value).length > 0 && Object.keys(value).every(languageName);
}

export class Wording {
  readonly #words: Captions;

  constructor(captions: Captions, glossary: Glossary | undefined) {
    const words = Object.values(glossary ?? {}).flatMap((list) => list ?? []);
    const named = words.flatMap(({ value, label }) => (typeof value === "string" ? [[value, label] as const] : []));
    this.#words = { ...Object.fromEntries(named), ...captions };
  }

  /** A path in words, such as "Items › Rope › Text". */
  place(path: PathStep[]): string {
    const steps = path.map((step) =>
      "field" in step
        ? (languageName(step.field) ?? this.#word(step.field))
        : this.value(step.entry.name, "name") || `#${step.entry.place}`,
    );
    return steps.filter(Boolean).join(" › ");
  }

  /** A value in words, or an empty string if there is nothing to show. */
  value(value: unknown, field = ""): string {
    if (value === null || value === undefined) return "";
    if (typeof value === "boolean") return value ? t("merge-yes") : t("merge-no");
    if (typeof value === "string") return PROSE.includes(field) ? value : (this.#word(value) ?? value);
    if (typeof value !== "object") return String(value);
    if (Array.isArray(value)) return value.map((entry) => this.value(entry, field)).join(", ");
    if (isLabel(value)) return shown(value);
    const { name, type, ...rest } = value as Record<string, unknown>;
    const fields = Object.entries(rest).map(([key, held]) => this.#field(key, held));
    return [this.value(name, "name"), this.value(type), ...fields].filter(Boolean).join(" · ");
  }

  #field(key: string, held: unknown): string {
    const [caption, text] = [this.#word(key), held ? this.value(held, key) : ""];
    if (caption && text) return t("merge-field", { caption, text });
    return typeof held === "object" ? text : "";
  }

  #word(key: string): string | undefined {
    return Object.hasOwn(this.#words, key) ? this.#words[key] : undefined;
  }
}

/** The last field of a path, ignoring a language tag after it. */
export function lastField(path: PathStep[]): string | undefined {
  const last = path.findLast((step) => !("field" in step && languageName(step.field)));
  return last && "field" in last ? last.field : undefined;
}
