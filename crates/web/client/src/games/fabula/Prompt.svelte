<!-- @component A check or a question that the table is waiting on, with its answers for whoever may give them. -->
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
</script>

<section class={["panel stack", { yours }]} data-prompt={key}>
  <header class="row">
    <div class="grow">
      <h3 class="name">{title}</h3>
      {#each details as detail, index (index)}<p class="prose dim small">{detail}</p>{/each}
      {#if !yours}<p class="waiting small">{waiting}</p>{/if}
    </div>
    {#if chance}<span class="chance" title="{chance.hits}/{chance.of}">{percent(chance)}</span>{/if}
    <MenuButtons menus={more.map((offer) => menuOf(offer, false))} scope={key} {title} terse />
  </header>
  {#if roll}
    <div class="roll wrap">
      {#each roll.dice as die, index (`${index} ${die.shows}`)}<Die {die} tone={roll.verdict?.tone} />{/each}
      <div class="sum">
        {#if roll.total}<p>{roll.total}</p>{/if}
        {#if roll.verdict}<Badge {...roll.verdict} />{/if}
      </div>
    </div>
  {/if}
  <Answers {offers} scope={key} {gold} />
</section>

<style>
  section {
    --surface: var(--panel);
  }

  .yours {
    border-color: var(--gold);
  }

  header {
    align-items: start;
  }

  h3 {
    font-size: 1.125rem;
  }

  .waiting {
    color: var(--gold);
  }

  .chance {
    color: var(--gold);
    font-size: 1.5rem;
  }

  .roll {
    --die-size: 3.5rem;
    justify-content: center;
    padding: 0.5rem;
    border-radius: 10px;
    background: radial-gradient(closest-side, var(--glow), transparent) var(--well);
  }

  .sum {
    margin-left: 0.4rem;
    font-size: 1.0625rem;
    font-weight: 600;
  }
</style>
