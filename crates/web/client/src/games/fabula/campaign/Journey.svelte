<!-- @component A journey, with a stop for each day. -->
<script lang="ts">
  import MenuButtons from "../../../offers/MenuButtons.svelte";
  import OfferForm from "../../../offers/OfferForm.svelte";
  import Badge from "../../../ui/Badge.svelte";
  import Die from "../../../ui/Die.svelte";
  import type { JourneyView } from "../../../wire/fabula";

  const { journey, gold }: { journey: JourneyView; gold: boolean } = $props();
</script>

<section class="panel stack" data-journey>
  <header class="wrap">
    <h3 class="name">{journey.title}</h3>
    <span class="grow dim small">{journey.detail}</span>
    <MenuButtons menus={journey.tools} scope="journey" title={journey.title} iconOnly />
  </header>
  <ol>
    {#each journey.days as day, index (index)}
      <li class={{ past: day }} data-day={day?.event.tone}>
        {#if day}
          <Die die={day.die} tone={day.event.tone} />
          <Badge {...day.event} />
        {:else}
          <span class="ahead dim">{index + 1}</span>
        {/if}
      </li>
    {/each}
  </ol>
  {#if journey.next}
    {#key journey.next.key}<OfferForm offer={journey.next} scope="journey" {gold} />{/key}
  {/if}
</section>

<style>
  section {
    --surface: var(--panel);
    --die-size: 2.5rem;
  }

  h3 {
    font-size: 1.1rem;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5.5rem, 1fr));
    row-gap: 0.5rem;
  }

  li {
    --road: repeating-linear-gradient(90deg, var(--line-strong) 0 4px, transparent 0 10px);
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.25rem;
    background: var(--road) 0 calc(var(--die-size) / 2 - 1px) / 100% 2px no-repeat;
  }

  .past {
    --road: linear-gradient(var(--gold), var(--gold));
  }

  .ahead {
    display: grid;
    place-content: center;
    width: var(--die-size);
    height: var(--die-size);
    border: 1px solid var(--line-strong);
    border-radius: 50%;
    background: var(--panel);
  }
</style>
