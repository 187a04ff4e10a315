<!-- @component What an import guessed or kept as text only, for the GM to tick off. -->
<script lang="ts">
  import { t } from "../../../reader/reader.svelte";

  interface Props {
    /** The notes as stored. `sentences` has their wording, in the same order. */
    notes: unknown[];
    sentences: string[];
    ticked: string[];
  }

  let { notes, sentences, ticked = $bindable() }: Props = $props();
</script>

<p class="dim small">{t("editor-notes-hint")}</p>
{#each notes as note, index (index)}
  <label class="switch small">
    <input type="checkbox" value={JSON.stringify(note)} bind:group={ticked} />
    <span>{sentences[index]}</span>
  </label>
{/each}

<style>
  span {
    overflow-wrap: anywhere;
  }

  :checked + span {
    color: var(--dim);
    text-decoration: line-through;
  }
</style>
