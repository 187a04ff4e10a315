<!-- @component A button that opens the foe designer. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { useTable } from "../../../table/table.svelte";
  import type { Blocked } from "../../../wire";
  import type { Character, Design } from "../../../wire/fabula";
  import WithWords from "../editor/WithWords.svelte";
  import Designer from "./Designer.svelte";
  import { designOf } from "./foes";

  interface Props {
    /** Tells this foe's unsaved changes from any other's. */
    key: string;
    /** Fetches the foe to start from. With none, it is a new one. */
    load?: () => Promise<Character | undefined>;
    onsave: (character: Character) => Promise<Blocked | undefined>;
    children: Snippet;
  }

  const { key, load, onsave, children }: Props = $props();

  const table = useTable();
  let opened: Design | undefined = $state.raw();

  async function open() {
    const character = load ? await load() : null;
    if (character !== undefined) opened = await designOf(table, character);
  }
</script>

<button type="button" class="button" data-design={key} onclick={open}>{@render children()}</button>
{#if opened}
  <WithWords><Designer {key} {opened} {onsave} onclose={() => (opened = undefined)} /></WithWords>
{/if}
