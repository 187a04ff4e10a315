<!-- @component The Edit button of a character at the table. -->
<script lang="ts">
  import Asked from "../../../editing/Asked.svelte";
  import { t } from "../../../reader/reader.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import type { Id } from "../../../wire";
  import type { Command, SheetView } from "../../../wire/destiny";
  import ProfileEditor from "./ProfileEditor.svelte";

  const { id }: { id: Id } = $props();

  let editing = $state(false);
</script>

<button class="button" data-edit onclick={() => (editing = true)}><Icon name="edit" />{t("df-edit-sheet")}</button>
{#if editing}
  <Asked query={{ type: "sheet", character: id }}>
    {#snippet children({ editor, character }: SheetView)}
      {#if editor}
        <ProfileEditor
          key="character {id}"
          latest={editor.profile}
          locked={!editor.free}
          begun={!character.creating}
          command={(profile): Command => ({ type: "edit_profile", who: id, revision: editor.revision, profile })}
          onclose={() => (editing = false)}
        />
      {/if}
    {/snippet}
  </Asked>
{/if}
