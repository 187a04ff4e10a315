<!--
@component
The choices that one level of a skill needs, such as a spell. An answered choice collapses to its answer.
-->
<script lang="ts">
  import type { Learned, SkillQuestion } from "../../../wire/fabula";

  const { question, onpick }: { question: SkillQuestion; onpick: (learned: Learned) => void } = $props();

  const shown = $derived(question.choices.filter(({ picked }) => picked || !question.answered));
</script>

<div class="wrap" role="group" aria-label={question.title}>
  {#if !question.answered}<span class="caption">{question.title}</span>{/if}
  {#each shown as { label, detail, picked, learned }, index (index)}
    <button class={["button", { card: detail }]} aria-pressed={picked} onclick={() => onpick(learned)}>
      <span class="label">{label}</span>
      {#if detail}<span class="prose dim small">{detail}</span>{/if}
    </button>
  {/each}
</div>

<style>
  div {
    padding-left: 0.5rem;
    border-left: 2px solid var(--gold);
  }

  .caption {
    width: 100%;
    color: var(--gold);
  }

  .card {
    display: grid;
    justify-content: start;
    gap: 0.1rem;
    width: 100%;
    padding-block: 0.4rem;
    text-align: start;
  }

  .card .label {
    font-weight: 700;
  }

  .label::first-letter {
    text-transform: uppercase;
  }
</style>
