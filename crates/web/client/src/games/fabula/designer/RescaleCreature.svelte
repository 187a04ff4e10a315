<!-- @component Rescales a foe that is at the table. The change is a ruling, and can be undone. -->
<script lang="ts">
  import { useTable } from "../../../table/connection/table.svelte";
  import type { Id } from "../../../wire";
  import type { Command, SheetView } from "../../../wire/fabula";
  import { characterOf } from "./foes";
  import Rescale from "./Rescale.svelte";

  const { creature }: { creature: Id } = $props();

  const table = useTable();

  async function load() {
    const sheet = (await table.ask<SheetView>({ type: "sheet", character: creature })).answer?.editable;
    return sheet ? characterOf(sheet) : undefined;
  }
</script>

<Rescale
  {load}
  onpick={({ level, rank }) => table.play({ type: "rescale", creature, level, rank } satisfies Command)}
/>
