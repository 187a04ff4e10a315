<!-- @component The server's forms for questions about dice, each answered as it is filled. -->
<script lang="ts">
  import { request } from "../net/http";
  import type { Outcome } from "../net/outcome";
  import SlotField from "../offers/SlotField.svelte";
  import { t } from "../reader/reader.svelte";
  import { compose, flatten, untouched } from "../table/connection/offerDraft";
  import { useTable } from "../table/connection/table.svelte";
  import { percent } from "../ui/chance";
  import Chart from "../ui/Chart.svelte";
  import Reason from "../ui/Reason.svelte";
  import type { Odds, Offer } from "../wire";

  /** The pause after typing before the server is asked, so that half-typed dice are not evaluated. */
  const PAUSE_MS = 120;

  const table = useTable();
  const path = `tables/${table.id}/odds`;
  let forms: Outcome<Offer[]> | undefined = $state.raw();
  let odds: Outcome<Odds> | undefined = $state.raw();
  let picked = $state(0);

  const form = $derived(forms?.answer?.[picked]);
  const key = $derived(`odds/${form?.key}`);
  const draft = $derived(table.forms.get(key) ?? untouched);
  const filled = $derived(form && compose(form, draft));
  const blocked = $derived(forms?.blocked ?? odds?.blocked);

  void request<Offer[]>(table.token, "GET", path).then((outcome) => (forms = outcome));

  $effect(() => {
    if (!filled || filled.missing) return;
    const question = filled.command;
    let wanted = true;
    const timer = setTimeout(async () => {
      const outcome = await request<Odds>(table.token, "POST", path, question);
      if (wanted) odds = outcome;
    }, PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  });

  function touch(field: string, value: unknown) {
    table.forms.set(key, { ...draft, touched: { ...draft.touched, [field]: value } });
  }
</script>

<div class="wrap">
  {#each forms?.answer ?? [] as { key, label }, index (key)}
    <button class="button" aria-pressed={index === picked} onclick={() => (picked = index)}>{label}</button>
  {/each}
</div>

<div class="halves grid">
  <div class="slots">
    {#each flatten(filled?.slots ?? []) as slot (slot.slot.field)}
      <SlotField filled={slot} waiving={[]} onchange={(value) => touch(slot.slot.field, value)} />
    {/each}
  </div>

  <section class="answer stack" aria-live="polite" data-answer>
    {#if filled?.missing}
      <p class="dim">{t("offer-missing", { slot: filled.missing.label })}</p>
    {:else if blocked}
      <Reason {blocked} />
    {:else if odds?.answer}
      {const { title, chance, success, facts, charts } = $derived(odds.answer)}
      <header>
        <h3 class="dim small">{title}</h3>
        {#if chance}
          <p class="row">
            <b class="chance name">{percent(chance, 1)}</b><span class="dim small clip">{success}</span>
          </p>
        {/if}
        {#each facts as fact, index (index)}<p class="small">{fact}</p>{/each}
      </header>
      {#each charts as chart, index (index)}<Chart {chart} />{/each}
    {/if}
  </section>
</div>

<style>
  .halves {
    --column: 20rem;
    align-items: start;
    gap: 1rem 1.5rem;
  }

  .slots {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem 1.25rem;
  }

  .answer {
    position: sticky;
    top: 0;
    gap: 0.9rem;
    /* The dialog keeps its height while the answer changes. */
    min-height: 30rem;
  }

  .chance {
    flex: none;
    color: var(--gold);
    font-size: 2.25rem;
  }
</style>
