<!-- @component The button that edits a prepared scene, or with none given starts one. -->
<script lang="ts">
  import { type Draft, fresh } from "../../../editing/draft.svelte";
  import { documentPart, putDocument } from "../../../editing/library";
  import { t } from "../../../reader/reader.svelte";
  import { useTable } from "../../../table/connection/table.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import type { DocumentId } from "../../../wire";
  import type { PreparedScene } from "../../../wire/fabula";
  import EditButton from "../editor/EditButton.svelte";
  import SceneEditor from "./SceneEditor.svelte";

  const { id }: { id?: DocumentId } = $props();

  const table = useTable();
  const key = $derived(`scene.${id ?? "new"}`);
  const blank: PreparedScene = { name: "", notes: "", foes: [], clocks: [] };
  const read = ({ scene }: { scene: PreparedScene }) => scene;
  const write = (scene: PreparedScene) => ({ scene });
</script>

{#snippet editor(draft: Draft<PreparedScene>, onclose: () => void)}<SceneEditor {key} {draft} {onclose} />{/snippet}

{#if id === undefined}
  <EditButton {key} load={fresh(blank, (scene, send) => send(putDocument({ scene })))} {editor} data-new-scene>
    {#snippet label()}<Icon name="plus" />{t("prep-new-scene")}{/snippet}
  </EditButton>
{:else}
  <EditButton {key} load={documentPart(table, id, read, write)} {editor} data-edit />
{/if}
