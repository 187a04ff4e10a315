import type { Table } from "../../table/table.svelte";
import type { Id } from "../../wire";

/** Whether this is the GM's seat, and no player has taken that character. */
export function fallsToGm(table: Table, character: Id): boolean {
  return table.isGm && !table.view?.cast.some(({ id, taken }) => id === character && taken);
}
