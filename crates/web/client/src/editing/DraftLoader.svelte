<!--
@component
Loads an editor's draft: the one stored under `key`, or a new one. While the draft conflicts with a later save, it shows
`Conflicts` in place of the editor.
-->
<script lang="ts" generics="Value">
  import { onMount, type Snippet } from "svelte";
  import Loading from "../table/connection/Loading.svelte";
  import { useTable } from "../table/connection/table.svelte";
  import type { Captions } from "./captions";
  import Conflicts from "./Conflicts.svelte";
  import { Draft, type Load } from "./draft.svelte";

  interface Props {
    key: string;
    load: Load<Value>;
    captions: Captions;
    onclose: () => void;
    children: Snippet<[draft: Draft<Value>]>;
  }

  const { key, load, captions, onclose, children }: Props = $props();

  const table = useTable();
  let draft: Draft<Value> | undefined = $state.raw();

  async function open() {
    const { answer, blocked } = await load();
    if (blocked) {
      table.refuse(blocked);
      return onclose();
    }
    const opened = new Draft(table, key, load, answer);
    await opened.merge();
    draft = opened;
  }

  onMount(() => void open());
  $effect(() => draft?.keep());
  $effect(() => draft?.follow());
</script>

{#if !draft}
  {#if table.lost}<Loading />{:else}<span hidden aria-busy="true"></span>{/if}
{:else if draft.conflicts.length > 0}
  {#key draft.conflicts}<Conflicts {draft} {captions} {onclose} />{/key}
{:else}
  {@render children(draft)}
{/if}
