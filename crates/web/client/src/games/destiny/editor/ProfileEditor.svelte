<!-- @component The dialog in which a sheet is written, for a player's character and for the GM's alike. -->
<script lang="ts">
  import type { Load } from "../../../editing/draft.svelte";
  import DraftLoader from "../../../editing/DraftLoader.svelte";
  import EditorForm from "../../../editing/EditorForm.svelte";
  import { shown } from "../../../editing/label";
  import QueryAnswer from "../../../editing/QueryAnswer.svelte";
  import { t } from "../../../reader/reader.svelte";
  import Dialog from "../../../ui/Dialog.svelte";
  import type { Glossary } from "../../../wire";
  import type { Profile } from "../../../wire/destiny";
  import { captions } from "./captions";
  import ProfileFields from "./ProfileFields.svelte";

  interface Props {
    /** The key under which this sheet's draft is stored. */
    key: string;
    load: Load<Profile>;
    /** Disables the fields that are bought with Fate. */
    locked?: boolean;
    /** Whether the character is in play, so that its starting Fate no longer matters. */
    begun?: boolean;
    /** Whether the character is in the library, where it has no ledger to hold its Destinies. */
    inLibrary?: boolean;
    onclose: () => void;
  }

  const { key, load, locked = false, begun = false, inLibrary = false, onclose }: Props = $props();
</script>

<DraftLoader {key} {load} captions={captions()} {onclose}>
  {#snippet children(draft)}
    <Dialog title={shown(draft.value.name) || t("df-new-foe")} wide {onclose}>
      <div>
        <EditorForm {draft} {onclose}>
          <QueryAnswer query={{ type: "glossary" }}>
            {#snippet children(words: Glossary)}
              <ProfileFields bind:profile={draft.value} {words} {locked} {begun} {inLibrary} />
            {/snippet}
          </QueryAnswer>
        </EditorForm>
      </div>
    </Dialog>
  {/snippet}
</DraftLoader>

<style>
  /* Two number inputs must fit side by side on a phone. */
  div :global(input[inputmode]) {
    width: 3.25rem;
    padding-inline: 0.25rem;
  }
</style>
