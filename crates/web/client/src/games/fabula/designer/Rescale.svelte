<!-- @component Changes a foe's level or rank in two taps: one opens the list, and one picks from it. -->
<script lang="ts">
  import { shown } from "../../../editing/label";
  import { t } from "../../../reader/reader.svelte";
  import { useTable } from "../../../table/connection/table.svelte";
  import Dialog from "../../../ui/Dialog.svelte";
  import type { Character, Scale } from "../../../wire/fabula";
  import RescaleOptions from "./RescaleOptions.svelte";

  interface Props {
    /** Fetches the foe as it is when the button is tapped. */
    load: () => Promise<Character | undefined>;
    onpick: (scale: Scale, character: Character) => Promise<unknown>;
  }

  const { load, onpick }: Props = $props();

  const table = useTable();
  let character: Character | undefined = $state.raw();

  async function pick(scale: Scale, foe: Character) {
    if (!scale.picked && !table.busy) await onpick(scale, foe);
    character = undefined;
  }
</script>

<button type="button" class="button" data-rescale onclick={async () => (character = await load())}>
  {t("designer-rescale")}
</button>
{#if character}
  <Dialog title={shown(character.sheet.name)} onclose={() => (character = undefined)}>
    <RescaleOptions {character} onpick={(scale) => character && pick(scale, character)} />
  </Dialog>
{/if}
