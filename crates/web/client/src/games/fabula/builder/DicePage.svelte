<!--
@component
The four attribute dice. Changing one changes the others as needed, so that they always match an allowed array.
-->
<script lang="ts">
  import { t } from "../../../reader/reader.svelte";
  import type { Attributes, DiceChoice, DicePlan } from "../../../wire/fabula";

  const { dice, onpick }: { dice: DicePlan; onpick: (attributes: Attributes) => void } = $props();
</script>

{#snippet choices(list: DiceChoice[])}
  {#each list as { label, picked, attributes } (label)}
    <button
      class="button"
      aria-pressed={picked}
      disabled={!attributes}
      onclick={() => attributes && onpick(attributes)}
    >
      {label}
    </button>
  {/each}
{/snippet}

<p class="dim small">{t("builder-dice-hint")}</p>
<div class="wrap" role="group" aria-label={t("builder-arrays")}>{@render choices(dice.arrays)}</div>
{#each dice.attributes as { name, detail, dice: sizes } (name)}
  <div class="attribute row" role="group" aria-label={name}>
    <div class="grow">
      <strong>{name}</strong>
      <p class="dim small">{detail}</p>
    </div>
    {@render choices(sizes)}
  </div>
{/each}

<style>
  .attribute {
    gap: 0.25rem;
    padding-top: 0.5rem;
    border-top: 1px solid var(--line);
  }

  .attribute .button {
    width: 3rem;
    padding: 0;
    font-weight: 700;
  }
</style>
