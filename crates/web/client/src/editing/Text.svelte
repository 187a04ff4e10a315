<!-- @component A name, or with `long` a text. Typing over a translated one replaces it in every language. -->
<script lang="ts">
  import { keepComposing } from "../ui/keyboard";
  import { type Label, shown } from "./label";

  interface Props {
    label: string;
    value: Label;
    long?: boolean;
  }

  let { label, value = $bindable(), long = false }: Props = $props();
</script>

<label class={["stack", { long }]}>
  <span class="dim small">{label}</span>
  {#if long}
    <textarea rows="2" bind:value={() => shown(value), (typed) => (value = typed)}></textarea>
  {:else}
    <input autocomplete="off" bind:value={() => shown(value), (typed) => (value = typed)} onkeydown={keepComposing} />
  {/if}
</label>

<style>
  label {
    flex: 1 1 11rem;
    gap: 0.15rem;
  }

  .long {
    flex: none;
    width: 100%;
  }

  textarea {
    max-height: 14rem;
    resize: vertical;
    field-sizing: content;
  }
</style>
