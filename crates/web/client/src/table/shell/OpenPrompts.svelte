<!-- @component The prompts that this seat can answer on another tab, each with a button that goes there. -->
<script lang="ts">
  import { t } from "../../reader/reader.svelte";
  import Roll from "../../ui/Roll.svelte";
  import { useTable } from "../connection/table.svelte";

  const { onopen }: { onopen: () => void } = $props();

  const MAX_SHOWN = 2;
  const table = useTable();
  const prompts = $derived(table.view?.game.prompts.filter(({ yours, roll, offers }) => yours || (roll && offers[0])));
</script>

{#each prompts?.slice(0, MAX_SHOWN) as { key, title, roll } (key)}
  <div class="panel row" data-open-prompt>
    <div class="grow">
      <p>{title}</p>
      {#if roll}<Roll dice={roll.dice} total={roll.total} outcome={roll.verdict} />{/if}
    </div>
    <button class="button" onclick={onopen}>{t("prompt-answer")}</button>
  </div>
{/each}

<style>
  .panel {
    padding: 0.5rem 0.7rem;
    border-color: var(--gold);
  }

  button {
    flex: none;
  }
</style>
