<!-- @component The Edit button of a character at the table. -->
<script lang="ts">
  import type { Load } from "../../../editing/draft.svelte";
  import { andThen } from "../../../editing/loading";
  import UnsavedMark from "../../../editing/UnsavedMark.svelte";
  import { failure } from "../../../net/outcome";
  import { t } from "../../../reader/reader.svelte";
  import { useTable } from "../../../table/connection/table.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import type { Id } from "../../../wire";
  import type { Command, Profile, SheetView } from "../../../wire/destiny";
  import ProfileEditor from "./ProfileEditor.svelte";

  const { id }: { id: Id } = $props();

  const table = useTable();
  const key = $derived(`character.${id}`);
  let editing = $state(false);
  let access = $state.raw({ locked: false, begun: false });

  const load: Load<Profile> = () =>
    andThen(table.ask<SheetView>({ type: "sheet", character: id }), ({ editor, character }) => {
      if (!editor) return failure(t("editor-not-yours"));
      access = { locked: !editor.free, begun: !character.creating };
      const edit = (profile: Profile): Command => ({
        type: "edit_profile",
        who: id,
        revision: editor.revision,
        profile,
      });
      return { answer: { value: editor.profile, store: (profile, send) => send(edit(profile)) } };
    });
</script>

<button class="button" data-edit onclick={() => (editing = true)}>
  <Icon name="edit" />{t("df-edit-sheet")}<UnsavedMark {key} />
</button>
{#if editing}{#key key}<ProfileEditor {key} {load} {...access} onclose={() => (editing = false)} />{/key}{/if}
