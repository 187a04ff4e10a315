<!-- @component A button that opens an editor on its draft. With no `label` it says Edit. -->
<script lang="ts" generics="Value">
  import type { Snippet } from "svelte";
  import type { HTMLButtonAttributes } from "svelte/elements";
  import type { Draft, Load } from "../../../editing/draft.svelte";
  import DraftLoader from "../../../editing/DraftLoader.svelte";
  import UnsavedMark from "../../../editing/UnsavedMark.svelte";
  import { t } from "../../../reader/reader.svelte";
  import { captions } from "./captions";

  interface Props extends HTMLButtonAttributes {
    /** The key under which the editor's draft is stored. */
    key: string;
    load: Load<Value>;
    label?: Snippet;
    editor: Snippet<[draft: Draft<Value>, onclose: () => void]>;
  }

  const { key, load, label, editor, ...button }: Props = $props();

  /** The `key` at the time of opening. The editor closes if `key` changes. */
  let opened: string | undefined = $state();
  const onclose = () => (opened = undefined);
</script>

<button type="button" class="button" {...button} onclick={() => (opened = key)}>
  {#if label}{@render label()}{:else}{t("editor-open")}{/if}<UnsavedMark {key} />
</button>
{#if opened === key}
  <DraftLoader {key} {load} captions={captions()} {onclose}>
    {#snippet children(draft)}{@render editor(draft, onclose)}{/snippet}
  </DraftLoader>
{/if}
