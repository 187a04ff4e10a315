<!-- @component One offer: its slots, and the gold button that says what will happen. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { t } from "../reader/reader.svelte";
  import {
    isBlocked,
    compose,
    type Draft,
    type Filled,
    flatten,
    touching,
    untouched,
    waiving,
    typedText,
  } from "../table/connection/offerDraft";
  import { liveQuery } from "../table/connection/query.svelte";
  import { useTable } from "../table/connection/table.svelte";
  import Badge from "../ui/Badge.svelte";
  import { percent } from "../ui/chance";
  import { onDismissal } from "../ui/dismissal";
  import Icon from "../ui/Icon.svelte";
  import Reason from "../ui/Reason.svelte";
  import type { Offer, Preview } from "../wire";
  import SavedMeanwhile from "./SavedMeanwhile.svelte";
  import SlotField from "./SlotField.svelte";

  interface Props {
    offer: Offer;
    /** Tells apart the drafts of offers that share a key, such as two creatures' attacks. */
    scope?: string;
    /** The key of the offer's menu, whose button is marked while the form is half filled. */
    menu?: string;
    /** Whether the form has the screen's one gold button, which marks the next thing to do. */
    gold?: boolean;
    /** An alternative offer with no slots. Its button is gold until the form is touched. */
    instead?: Offer;
    ondone?: () => void;
  }

  const { offer, scope = "", menu, gold = true, instead, ondone }: Props = $props();

  const table = useTable();
  const key = $derived(`${scope}/${offer.key}`);
  const draft = $derived(table.forms.get(key) ?? untouched);
  const { command, slots, missing } = $derived(compose(offer, draft));
  const fields = $derived(flatten(slots));
  const conflict = $derived(fields.find(({ savedMeanwhile }) => savedMeanwhile));
  const unwaived = $derived(isBlocked(offer.blocked, draft.waive) ? offer.blocked : null);

  const query = liveQuery<Preview>(() =>
    missing || unwaived ? undefined : { type: "preview", command, waive: draft.waive },
  );
  const preview = $derived(query.current?.answer);
  const blocked = $derived(unwaived ?? query.current?.blocked);
  const chance = $derived(preview ? preview.chance : offer.chance);

  const isPrimary = $derived(!instead || table.forms.has(key));

  // Minor slots are folded away, unless one has been changed or must be filled.
  let asked = $state(false);
  const minor = $derived(fields.filter(({ slot }) => slot.minor));
  const unfolded = $derived(asked || minor.some(({ slot, complete }) => !complete || slot.field in draft.touched));
  const shown = $derived([...fields.filter(({ slot }) => !slot.minor), ...(unfolded ? minor : [])]);

  const keep = (kept: Draft) => table.forms.set(key, { ...kept, menu });

  function touch(filled: Filled, value: unknown, waive: string[] = []) {
    keep({ ...touching(draft, filled, value), waive: [...draft.waive, ...waive] });
    if (filled.slot.decisive && !missing && !unwaived && !conflict) void send();
  }

  function resolve({ slot, given }: Filled, text: string) {
    keep({ ...draft, touched: { ...draft.touched, [slot.field]: text }, seen: { ...draft.seen, [slot.field]: given } });
  }

  // A draft with a decisive slot is dropped on unmount, or the first tap on the next roll would send an old pick.
  const decisiveKey = untrack(() => (offer.slots.some(({ decisive }) => decisive) ? key : undefined));
  onDestroy(() => decisiveKey && table.forms.delete(decisiveKey));

  onDismissal(() => {
    const kept = typedText(offer, draft);
    if (kept) keep(kept);
    else table.forms.delete(key);
  });

  // A form that opens on an earlier draft says so, since its values are not the defaults.
  let resumed = $state(untrack(() => table.forms.has(key)));

  function forget(which: string) {
    table.forms.delete(which);
    asked = resumed = false;
  }

  const setWaive = (waive: string[]) => keep({ ...draft, waive });

  function submit(event: SubmitEvent) {
    event.preventDefault();
    void send();
  }

  async function send() {
    // The offer may be gone by the time that the answer comes.
    const [sent, done] = [key, ondone];
    if (!(await table.play(command, draft.waive, { label: preview?.label ?? offer.label, form: sent }))) return;
    forget(sent);
    done?.();
  }
</script>

<form class="stack" data-form={offer.key} onsubmit={submit}>
  {#if offer.text}<p class="text prose small">{offer.text}</p>{/if}
  {#if shown.length > 0}
    <div class="slots">
      {#each shown as filled (filled.slot.field)}
        <SlotField {filled} waiving={draft.waive} onchange={(value, waive) => touch(filled, value, waive)} />
      {/each}
    </div>
  {/if}
  {#if minor.length > 0 && !unfolded}
    <button type="button" class="fold row dim small" data-unfold onclick={() => (asked = true)}>
      <Icon name="fold" /><span class="clip">{minor.map(({ slot }) => slot.label).join(" · ")}</span>
    </button>
  {/if}

  {#if conflict?.savedMeanwhile}
    <SavedMeanwhile
      mine={String(conflict.value)}
      theirs={conflict.savedMeanwhile}
      onresolve={(text) => conflict && resolve(conflict, text)}
    />
  {/if}

  <footer class={{ pinned: gold }}>
    <div class="outlook grow small" aria-live="polite">
      {#if blocked}
        <Reason
          {blocked}
          onallow={table.mayWaive(blocked) ? () => setWaive(waiving(draft.waive, blocked)) : undefined}
        />
      {:else if missing}
        <p class="dim">{t("offer-missing", { slot: missing.label })}</p>
      {:else}
        {#each preview?.details ?? [] as detail, index (index)}<p class="dim">{detail}</p>{/each}
      {/if}
      {#if resumed}
        <p>
          {t("offer-resumed")}
          <button type="button" class="link" onclick={() => forget(key)}>{t("offer-start-over")}</button>
        </p>
      {/if}
      {#if draft.waive.length > 0}
        <Badge text={t("waiving")} tone="bad" />
        <button type="button" class="link" onclick={() => setWaive([])}>{t("cancel")}</button>
      {/if}
    </div>
    <div class="buttons row">
      <button
        class={["button", { gold: gold && isPrimary }]}
        data-go
        disabled={!!(missing ?? blocked ?? conflict) || table.busy}
      >
        {preview?.label ?? offer.label}
        {#if chance && !blocked}<span class="chance" title="{chance.hits}/{chance.of}">{percent(chance)}</span>{/if}
      </button>
      {#if instead}
        <button
          type="button"
          class={["button", { gold: gold && !isPrimary }]}
          data-offer={instead.key}
          onclick={() => table.play(instead.command, [], { label: instead.label })}
        >
          {instead.label}
        </button>
      {/if}
    </div>
  </footer>
</form>

<style>
  form {
    flex: 1 0 auto;
  }

  .text {
    padding-left: 0.6rem;
    border-left: 2px solid var(--line-strong);
  }

  .slots {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem 1.25rem;
  }

  @media (max-width: 599px) {
    .slots {
      gap: 0.5rem 0.75rem;
    }
  }

  .fold {
    gap: 0.25rem;
    min-height: calc(var(--tap) - 8px);
    margin-block: -0.25rem;
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.35rem 0.75rem;
    margin-top: auto;
  }

  /* The button stays at the bottom of the screen, above anything pinned there, whose height is `--covered`. */
  .pinned {
    position: sticky;
    bottom: calc(var(--covered, 0px) - var(--bleed, 0px));
    margin-bottom: -0.5rem;
    padding-block: 0.35rem 0.5rem;
    background: var(--surface);
    /* Content fades out under the footer, to show that there is more. */
    box-shadow: 0 -0.4rem 0.3rem -0.15rem var(--surface);
  }

  .outlook {
    flex: 1000 1 14rem;
    line-height: 1.3;
  }

  .buttons {
    flex: 1 1 auto;
    align-items: stretch;
    min-width: 12rem;
  }

  .buttons .button {
    flex: 1 1 auto;
    min-height: 48px;
    padding-inline: 0.8rem;
    font-size: 1rem;
    font-weight: 700;
  }

  .chance {
    padding: 0.1rem 0.45rem;
    border-radius: 6px;
    background: #0002;
    font-size: 0.875rem;
  }
</style>
