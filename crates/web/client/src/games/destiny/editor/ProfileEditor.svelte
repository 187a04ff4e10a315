<!-- @component The dialog in which a sheet is written, for a player's character and for the GM's alike. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Asked from "../../../editing/Asked.svelte";
  import { Draft, resume } from "../../../editing/draft.svelte";
  import EditorForm from "../../../editing/EditorForm.svelte";
  import { shown } from "../../../editing/label";
  import { t } from "../../../reader/reader.svelte";
  import { useTable } from "../../../table/table.svelte";
  import Dialog from "../../../ui/Dialog.svelte";
  import type { Glossary } from "../../../wire";
  import type { Profile } from "../../../wire/destiny";
  import ProfileFields from "./ProfileFields.svelte";

  interface Props {
    /** Tells this sheet's unsaved changes from any other's. */
    key: string;
    latest: Profile;
    /** Whether what is bought with Fate is out of reach. */
    locked?: boolean;
    /** Whether the character is in play, so that its starting Fate no longer matters. */
    begun?: boolean;
    /** Whether it is in the library, where it has no ledger to hold its Destinies. */
    shelved?: boolean;
    command: (profile: Profile) => unknown;
    onclose: () => void;
  }

  const { key, latest, locked = false, begun = false, shelved = false, command, onclose }: Props = $props();

  const table = useTable();
  const [draft, forget] = untrack(() => resume(`${table.id}/${key}`, () => new Draft(latest)));

  function onfinish() {
    forget();
    onclose();
  }
</script>

<Dialog title={shown(latest.name) || t("df-new-foe")} wide {onclose}>
  <div>
    <EditorForm changed={draft.changed} command={() => command(draft.over(latest))} {onfinish}>
      <Asked query={{ type: "glossary" }}>
        {#snippet children(words: Glossary)}<ProfileFields
            bind:profile={draft.sheet}
            {words}
            {locked}
            {begun}
            {shelved}
          />{/snippet}
      </Asked>
    </EditorForm>
  </div>
</Dialog>

<style>
  /* Narrow enough for two abreast on a phone. */
  div :global(input[inputmode]) {
    width: 3.25rem;
    padding-inline: 0.25rem;
  }
</style>
