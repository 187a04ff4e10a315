<!-- @component A foe in the library. Copies of it that are in a scene stay as they are. -->
<script lang="ts">
  import { t } from "../../../reader/reader.svelte";
  import Shelf from "../../../table/Shelf.svelte";
  import { useTable } from "../../../table/table.svelte";
  import type { LibraryLine } from "../../../wire";
  import type { Character, Scale } from "../../../wire/fabula";
  import DesignFoe from "../designer/DesignFoe.svelte";
  import { rescaled, shelvedFoe } from "../designer/foes";
  import Rescale from "../designer/Rescale.svelte";
  import EditDocument from "../editor/EditDocument.svelte";
  import { shelve } from "../library";

  const { shelved }: { shelved: LibraryLine } = $props();

  const table = useTable();
  const load = () => shelvedFoe(table, shelved.id);

  async function rescale(scale: Scale, foe: Character) {
    const character = await rescaled(table, foe, scale);
    if (character) await table.play(shelve({ character }, shelved.id));
  }
</script>

<Shelf {shelved}>
  {#if shelved.kind === "character"}
    <Rescale {load} onpick={rescale} />
    <DesignFoe key="document {shelved.id}" {load} onsave={(character) => table.send(shelve({ character }, shelved.id))}>
      {t("designer-open")}
    </DesignFoe>
    <EditDocument {shelved} />
  {/if}
</Shelf>
