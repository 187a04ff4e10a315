<!-- @component A button that opens an editor on its draft. With no `label` it says Edit. -->
<script lang="ts" generics="Value">
  import type { Snippet } from "svelte";
  import type { HTMLButtonAttributes } from "svelte/elements";
  import type { Draft, Load } from "../../../editing/draft.svelte";
  import Drafted from "../../../editing/Drafted.svelte";
  import Unsaved from "../../../editing/Unsaved.svelte";
  import { t } from "../../../reader/reader.svelte";
  import { captions } from "./captions";

  interface Props extends HTMLButtonAttributes {
    /** Tells this draft from any other of the seat's. */
    key: string;
    load: Load<Value>;
    label?: Snippet;
    editor: Snippet<[draft: Draft<Value>, onclose: () => void]>;
  }

  const { key, load, label, editor, ...button }: Props = $props();

  /** The key that it was opened for. The editor closes if the button comes to stand for something else. */
  let opened: string | undefined = $state();
  const onclose = () => (opened = undefined);
</script>

<button type="button" class="button" {...button} onclick={() => (opened = key)}>
  {#if label}{@render label()}{:else}{t("editor-open")}{/if}<Unsaved {key} />
</button>
{#if opened === key}
  <Drafted {key} {load} captions={captions()} {onclose}>
    {#snippet children(draft)}{@render editor(draft, onclose)}{/snippet}
  </Drafted>
{/if}
