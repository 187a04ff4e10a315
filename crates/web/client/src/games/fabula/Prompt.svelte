<!-- @component A check or a question that the table is waiting on. It is large for whoever is asked, and a line for the rest. -->
<script lang="ts">
  import MenuButtons from "../../offers/MenuButtons.svelte";
  import { menuOf } from "../../offers/menus";
  import Badge from "../../ui/Badge.svelte";
  import { percent } from "../../ui/chance";
  import Die from "../../ui/Die.svelte";
  import type { PromptView } from "../../wire/fabula";
  import Answers from "./Answers.svelte";

  const { prompt, gold }: { prompt: PromptView; gold: boolean } = $props();

  const { key, title, details, waiting, yours, chance, roll, offers, more } = $derived(prompt);
  const menus = $derived([
    ...(yours ? [] : offers.map((offer, index) => menuOf(offer, index === 0))),
    ...more.map((offer) => menuOf(offer, false)),
  ]);
</script>

<section class={["panel stack", { yours }]} data-prompt={key} data-yours={yours}>
  <header class="wrap">
    <div class="words">
      <h3>{title}</h3>
      {#each details as detail, index (index)}<p class="prose dim small">{detail}</p>{/each}
      {#if !yours}<p class="waiting small">{waiting}</p>{/if}
    </div>
    {#if chance}<span class="chance" title="{chance.hits}/{chance.of}">{percent(chance)}</span>{/if}
    {#if menus.length > 0}<div class="row"><MenuButtons {menus} scope={key} {title} terse /></div>{/if}
  </header>
  {#if roll}
    <div class="roll row">
      {#each roll.dice as die, index (`${index} ${die.shows}`)}<Die {die} tone={roll.verdict?.tone} />{/each}
      <div class="sum">
        {#if roll.total}<p>{roll.total}</p>{/if}
        {#if roll.verdict}<Badge {...roll.verdict} />{/if}
      </div>
    </div>
  {/if}
  {#if yours}<Answers {offers} scope={key} {gold} weighing={!!roll} />{/if}
</section>

<style>
  section {
    --surface: var(--panel);
    padding: 0.55rem 0.7rem 0.7rem;
  }

  .yours {
    --die-size: 3.25rem;
    border-color: var(--gold);
  }

  .words {
    flex: 1 1 10rem;
    min-width: 0;
  }

  h3 {
    font-size: 1rem;
  }

  .waiting {
    color: var(--gold);
  }

  .chance {
    color: var(--gold);
    font-size: 1.3rem;
  }

  .roll {
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3rem;
    padding: 0.35rem;
    border-radius: 10px;
    background: radial-gradient(closest-side, var(--glow), transparent) var(--well);
  }

  .sum {
    margin-left: 0.4rem;
    font-weight: 600;
  }
</style>
