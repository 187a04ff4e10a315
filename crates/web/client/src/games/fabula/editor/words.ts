import { createContext } from "svelte";
import type { Option } from "../../../editing/label";
import type { Glossary, Word } from "../../../wire";

type List =
  | "AbilityKind"
  | "Affinity"
  | "Attribute"
  | "Circumstance"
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

export const [useWords, provideWords] = createContext<Words>();
