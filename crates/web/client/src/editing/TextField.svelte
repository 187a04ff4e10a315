<!--
@component
A text field, of several lines if `long`. Typing changes a translated label in the reader's language only.
-->
<script lang="ts">
  import { t } from "../reader/reader.svelte";
  import { keepComposing } from "../ui/keyboard";
  import { inOtherLanguages, type Label, retyped, shown } from "./label";

  interface Props {
    label: string;
    value: Label;
    long?: boolean;
  }

  let { label, value = $bindable(), long = false }: Props = $props();

  let touched = $state(false);
  const others = $derived(touched ? inOtherLanguages(value) : []);

  function type(typed: string) {
    touched = true;
    value = retyped(value, typed);
  }
</script>

<div class={["field stack", { long }]}>
  <label class="stack">
    <span class="dim small">{label}</span>
    {#if long}
      <textarea rows="2" bind:value={() => shown(value), type}></textarea>
    {:else}
      <input autocomplete="off" bind:value={() => shown(value), type} onkeydown={keepComposing} />
    {/if}
  </label>
  {#if others.length > 0}
    <p class="dim small">
      {t("editor-other-languages", { texts: others.join(" · ") })}
      <button type="button" class="link" onclick={() => (value = shown(value))}>{t("editor-every-language")}</button>
    </p>
  {/if}
</div>

<style>
  .field {
    flex: 1 1 11rem;
  }

  .stack {
    gap: 0.15rem;
  }

  p {
    margin-top: 0.2rem;
    overflow-wrap: anywhere;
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
