/** Fetching foes. Any refusal is shown as the table's. */
import type { Outcome } from "../../../net/outcome";
import type { Table } from "../../../table/table.svelte";
import type { DocumentId } from "../../../wire";
import type { Character, Design, Scale, Sheet } from "../../../wire/fabula";
import { consult } from "../consult.svelte";

async function answer<Answer>(table: Table, asking: Promise<Outcome<Answer>>): Promise<Answer | undefined> {
  const { answer, blocked } = await asking;
  if (blocked) table.refuse(blocked);
  return answer;
}

export function plain(sheet: Sheet): Character {
  return { sheet } as Character;
}

export async function shelvedFoe(table: Table, id: DocumentId): Promise<Character | undefined> {
  return (await answer(table, table.ask<{ character: Character }>({ type: "document", id })))?.character;
}

export function listedFoe(table: Table, key: string): Promise<Character | undefined> {
  return answer(table, consult(table, "listed_foe", key));
}

export function designOf(table: Table, character: Character | null): Promise<Design | undefined> {
  return answer(table, consult(table, "design", character));
}

export function rescaled(table: Table, character: Character, { level, rank }: Scale): Promise<Character | undefined> {
  return answer(table, consult(table, "rescaled", { character, level, rank }));
}
