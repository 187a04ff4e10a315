import { createContext } from "svelte";
import { reader } from "../../../reader/reader.svelte";
import type { Glossary, Word } from "../../../wire";
import type { Label } from "../../../wire/fabula";

type List =
  | "AbilityKind"
  | "Affinity"
  | "Attribute"
  | "Condition"
  | "DamageType"
  | "Defense"
  | "Die"
  | "Duration"
  | "Emotion"
  | "EquipSlot"
  | "Martial"
  | "Pool"
  | "Range"
  | "Rank"
  | "Species"
  | "Stat"
  | "Status"
  | "Tier"
  | "Trigger"
  | "WeaponCategory"
  | "Whom";

/** The server's word lists, each named after the type that it spells out. */
export class Words {
  constructor(private readonly glossary: () => Glossary | undefined) {}

  list(name: List): Word[] {
    return this.glossary()?.[name] ?? [];
  }

  /** A list that starts with a choice for "none of these". */
  optional(name: List, none: string): Option[] {
    return [{ value: null, label: none }, ...this.list(name)];
  }

  say(name: List, value: Word["value"]): string {
    return this.list(name).find((word) => word.value === value)?.label ?? String(value);
  }
}

export interface Option {
  value: Word["value"] | null;
  label: string;
}

export const [useWords, provideWords] = createContext<Words>();

/** A name or a text in the reader's language. */
export function shown(label: Label): string {
  return typeof label === "string" ? label : (label[reader.lang] ?? Object.values(label)[0] ?? "");
}
