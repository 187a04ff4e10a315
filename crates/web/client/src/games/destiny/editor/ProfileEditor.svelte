<!-- @component The dialog in which a sheet is written, for a player's character and for the GM's alike. -->
<script lang="ts">
  import Asked from "../../../editing/Asked.svelte";
  import type { Load } from "../../../editing/draft.svelte";
  import Drafted from "../../../editing/Drafted.svelte";
  import EditorForm from "../../../editing/EditorForm.svelte";
  import { shown } from "../../../editing/label";
  import { t } from "../../../reader/reader.svelte";
  import Dialog from "../../../ui/Dialog.svelte";
  import type { Glossary } from "../../../wire";
  import type { Profile } from "../../../wire/destiny";
  import { captions } from "./captions";
  import ProfileFields from "./ProfileFields.svelte";

  interface Props {
    /** Tells this sheet's unsaved changes from any other's. */
    key: string;
    load: Load<Profile>;
    /** Whether what is bought with Fate is out of reach. */
    locked?: boolean;
    /** Whether the character is in play, so that its starting Fate no longer matters. */
    begun?: boolean;
    /** Whether it is in the library, where it has no ledger to hold its Destinies. */
    shelved?: boolean;
    onclose: () => void;
  }

  const { key, load, locked = false, begun = false, shelved = false, onclose }: Props = $props();
</script>

<Drafted {key} {load} captions={captions()} {onclose}>
  {#snippet children(draft)}
    <Dialog title={shown(draft.value.name) || t("df-new-foe")} wide {onclose}>
      <div>
        <EditorForm {draft} {onclose}>
          <Asked query={{ type: "glossary" }}>
            {#snippet children(words: Glossary)}
              <ProfileFields bind:profile={draft.value} {words} {locked} {begun} {shelved} />
            {/snippet}
          </Asked>
        </EditorForm>
      </div>
    </Dialog>
  {/snippet}
</Drafted>

<style>
  /* Narrow enough for two abreast on a phone. */
  div :global(input[inputmode]) {
    width: 3.25rem;
    padding-inline: 0.25rem;
  }
</style>
