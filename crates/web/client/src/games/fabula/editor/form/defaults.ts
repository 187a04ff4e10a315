// Initial values for fields, and the kinds that a choice offers.

import { t } from "../../../../reader/reader.svelte";
import { blankAbility, blankDamage, blankItem, blankModifier } from "../blanks";
import type { Words } from "../words";
import { kindCaption } from "./captions";
import type { Fields, Json, Schema } from "./shape";

/** One kind of effect, modifier or condition. */
interface Kind {
  value: string;
  label: string;
  /** The kind's fields. A condition that is a bare word has none. */
  record?: Schema;
}

export function kinds(among: Schema[], words: Words): Kind[] {
  const all = among.flatMap((member): Kind[] => {
    const shape = words.shape(member);
    if (shape.is === "word") return words.list(shape.list).map(({ value, label }) => ({ value: String(value), label }));
    const value = member.properties?.type?.const ?? member.required?.[0] ?? "";
    return [{ value, label: kindCaption(value), record: member }];
  });
  // Bare words are the simplest, so they come first.
  return all.toSorted((a, b) => Number(Boolean(a.record)) - Number(Boolean(b.record)));
}

export function kindOf(value: Json): string {
  return typeof value === "string" ? value : String((value as Fields).type ?? Object.keys(value as Fields)[0]);
}

export function initialValueOfKind({ value, record }: Kind, words: Words): Json {
  if (value === "damage") return blankDamage(false);
  if (value === "bonus") return blankModifier();
  if (value === "roll_type") return { type: value, among: ["fire", "ice"] };
  return record ? initialValue(record, words) : value;
}

/** The smallest value of a schema that the server accepts. */
export function initialValue(schema: Schema, words: Words): Json {
  const shape = words.shape(schema);
  switch (shape.is) {
    case "boolean":
      return false;
    case "key":
    case "Label":
      return schema.const ?? "";
    case "Amount":
    case "integer":
      return 1;
    case "Ability":
      return blankAbility("skill", words.say("AbilityKind", "skill"));
    case "Item":
      return blankItem(t("editor-new-item"));
    case "word":
      return words.list(shape.list)[0]?.value ?? null;
    case "optional":
      return null;
    case "list":
      return [];
    case "tuple":
      return Array.from({ length: shape.length }, () => initialValue(shape.of, words));
    case "record": {
      const fields = Object.entries(shape.of.properties ?? {});
      return Object.fromEntries(fields.map(([key, field]) => [key, defaultValue(field, words)]));
    }
    case "choice": {
      const [first] = kinds(shape.among, words);
      return first ? initialValueOfKind(first, words) : null;
    }
  }
}

export function defaultValue(field: Schema, words: Words): Json {
  return field.default === undefined ? initialValue(field, words) : structuredClone(field.default);
}

/** The value that a field gets when the user adds it from the menu. */
export function addedValue(field: Schema, words: Words): Json {
  const shape = words.shape(field);
  if (shape.is === "boolean") return field.default !== true;
  if (shape.is === "optional") return initialValue(shape.of, words);
  if (shape.is === "list" && words.shape(shape.of).is !== "word") return [initialValue(shape.of, words)];
  return defaultValue(field, words);
}
