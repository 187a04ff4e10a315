import type { Table } from "../../table/connection/table.svelte";
import type { Id } from "../../wire";

/** Whether this seat is the GM's and the character has no player here. */
export function isPlayedByGm(table: Table, character: Id): boolean {
  return (
    table.view?.desk?.seats.every(({ characters, connected }) => !connected || !characters.includes(character)) ?? false
  );
}
