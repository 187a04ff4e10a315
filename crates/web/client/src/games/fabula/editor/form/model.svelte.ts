import type { Table } from "../../../../table/connection/table.svelte";
import { consult } from "../../consult.svelte";
import type { Schema } from "./shape";

/** The schema of a pack and of all that is in one. It is the same in every language and at every table. */
export const model: { root?: Schema } = new (class {
  root: Schema | undefined = $state.raw();
})();

export async function loadModel(table: Table): Promise<void> {
  model.root ??= (await consult(table, "model", null)).answer as Schema | undefined;
}
