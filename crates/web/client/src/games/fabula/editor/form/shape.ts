// Reads the JSON Schema that the server makes from its types, so that a form cannot fall behind them.

export type Json = string | number | boolean | null | Json[] | Fields;
export type Fields = { [field: string]: Json };

/** The subset of JSON Schema that the server's types use. */
export interface Schema {
  $ref?: string;
  $defs?: Record<string, Schema>;
  type?: string | string[];
  const?: string;
  default?: Json;
  anyOf?: Schema[];
  oneOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  minItems?: number;
  minimum?: number;
  maximum?: number;
}

/** The kind of control for a schema. Nested parts stay schemas, since effects can hold effects. */
export type Shape =
  | { is: "boolean" | "key" | "Label" | "Amount" | "Ability" | "Item" }
  | { is: "integer"; min: number; max: number }
  | { is: "word"; list: string }
  | { is: "optional" | "list"; of: Schema }
  | { is: "tuple"; of: Schema; length: number }
  | { is: "record"; of: Schema }
  | { is: "choice"; name: string; among: Schema[] };

/** The largest amount that can be typed. The server enforces this and every other limit. */
export const MAX_AMOUNT = 9999;

export const named = (type: string): Schema => ({ $ref: `#/$defs/${type}` });
export const nameOf = ({ $ref }: Schema): string => $ref?.split("/").at(-1) ?? "";

export function shapeOf(schema: Schema, root: Schema, isWord: (type: string) => boolean): Shape {
  const name = nameOf(schema);
  if (name === "Label" || name === "Amount" || name === "Ability" || name === "Item") return { is: name };
  if (isWord(name)) return { is: "word", list: name };

  const own = root.$defs?.[name] ?? schema;
  const among = (own.oneOf ?? own.anyOf)?.flatMap((member) => member.oneOf ?? [member]);
  const types = [own.type].flat();
  if (among?.[0] && among[1]?.type === "null") return { is: "optional", of: among[0] };
  if (types.includes("null")) return { is: "optional", of: { ...own, type: types[0] } };
  if (among) return { is: "choice", name, among };
  if (own.items)
    return own.minItems ? { is: "tuple", of: own.items, length: own.minItems } : { is: "list", of: own.items };
  if (own.type === "integer") {
    return {
      is: "integer",
      min: Math.max(own.minimum ?? -MAX_AMOUNT, -MAX_AMOUNT),
      max: Math.min(own.maximum ?? MAX_AMOUNT, MAX_AMOUNT),
    };
  }
  return own.properties ? { is: "record", of: own } : { is: own.type === "boolean" ? "boolean" : "key" };
}
