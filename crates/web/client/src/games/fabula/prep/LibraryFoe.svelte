<!-- @component A foe in the library. Copies of it that are in a scene stay as they are. -->
<script lang="ts">
  import { type OpenDocument, openDocument } from "../../../editing/library";
  import { andThen } from "../../../editing/loading";
  import { t } from "../../../reader/reader.svelte";
  import { useTable } from "../../../table/connection/table.svelte";
  import LibraryEntry from "../../../table/library/LibraryEntry.svelte";
  import type { LibraryLine } from "../../../wire";
  import type { Character, Scale } from "../../../wire/fabula";
  import DesignFoe from "../designer/DesignFoe.svelte";
  import { answer, type FoeSource, rescaled } from "../designer/foes";
  import Rescale from "../designer/Rescale.svelte";
  import EditDocument from "../editor/EditDocument.svelte";

  const { entry }: { entry: LibraryLine } = $props();

  const table = useTable();
  const open = () => openDocument<{ character: Character }>(table, entry.id);
  const source = () =>
    andThen(open(), ({ document, replace }): { answer: FoeSource } => ({
      answer: { character: document.character, store: (character, send) => send(replace({ character })) },
    }));
  let rescaling: OpenDocument<{ character: Character }> | undefined;

  async function load() {
    rescaling = await answer(table, open());
    return rescaling?.document.character;
  }

  async function rescale(scale: Scale, foe: Character) {
    const character = await rescaled(table, foe, scale);
    if (character && rescaling) await table.play(rescaling.replace({ character }));
  }
</script>

<LibraryEntry {entry}>
  {#if entry.kind === "character"}
    <Rescale {load} onpick={rescale} />
    <DesignFoe key="document.{entry.id}" {source}>
      {t("designer-open")}
    </DesignFoe>
    <EditDocument {entry} />
  {/if}
</LibraryEntry>
