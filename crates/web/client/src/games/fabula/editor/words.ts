import { createContext } from "svelte";
import type { Option } from "../../../editing/label";
import type { Glossary, Word } from "../../../wire";
import { model } from "./form/model.svelte";
import { type Schema, type Shape, shapeOf } from "./form/shape";

/** The server's glossary: for each enum type, its values with their labels. */
export class Words {
  constructor(private readonly glossary: () => Glossary | undefined) {}

  list(name: string): Word[] {
    return this.glossary()?.[name] ?? [];
  }

  /** A list that starts with a choice for "none of these". */
  optional(name: string, none: string): Option[] {
    return [{ value: null, label: none }, ...this.list(name)];
  }

  say(name: string, value: Word["value"]): string {
    return this.list(name).find((word) => word.value === value)?.label ?? String(value);
  }

  /** `shape` and `record` need the schema, so call them inside `WithSchema`. */
  shape(schema: Schema): Shape {
    return shapeOf(schema, model.root ?? {}, (type) => this.list(type).length > 0);
  }

  record(type: string): Schema {
    return model.root?.$defs?.[type] ?? {};
  }
}

export const [useWords, provideWords] = createContext<Words>();
