import type { Table } from "../../table/connection/table.svelte";
import type { Id } from "../../wire";

/** Whether this is the GM's seat, and no player is here for that character. */
export function fallsToGm(table: Table, character: Id): boolean {
  return (
    table.view?.desk?.seats.every(({ characters, connected }) => !connected || !characters.includes(character)) ?? false
  );
}
