<!-- @component The button that edits a prepared scene, or with none given starts one. -->
<script lang="ts">
  import Asked from "../../../editing/Asked.svelte";
  import { t } from "../../../reader/reader.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import type { DocumentId } from "../../../wire";
  import type { PreparedScene } from "../../../wire/fabula";
  import SceneEditor from "./SceneEditor.svelte";

  const { id }: { id?: DocumentId } = $props();

  let open = $state(false);
  const onclose = () => (open = false);
</script>

{#if id === undefined}
  <button class="button" data-new-scene onclick={() => (open = true)}><Icon name="plus" />{t("prep-new-scene")}</button>
  {#if open}<SceneEditor opened={{ name: "", notes: "", foes: [], clocks: [] }} {onclose} />{/if}
{:else}
  <button class="button" data-edit onclick={() => (open = true)}>{t("editor-open")}</button>
  {#if open}
    <Asked query={{ type: "document", id }}>
      {#snippet children({ scene }: { scene: PreparedScene })}<SceneEditor {id} opened={scene} {onclose} />{/snippet}
    </Asked>
  {/if}
{/if}
