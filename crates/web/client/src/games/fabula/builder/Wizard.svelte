<!--
@component
The frame of the hero builder and the foe designer: pages, live statistics and remaining problems. The whole sheet is
beside the page on a wide screen, and on the last page on a narrow one.
-->
<script lang="ts" generics="Value">
  import type { Snippet } from "svelte";
  import type { Draft } from "../../../editing/draft.svelte";
  import DraftOrigin from "../../../editing/DraftOrigin.svelte";
  import { t } from "../../../reader/reader.svelte";
  import { waiving } from "../../../table/connection/offerDraft";
  import { useTable } from "../../../table/connection/table.svelte";
  import Dialog from "../../../ui/Dialog.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import Reason from "../../../ui/Reason.svelte";
  import { wide } from "../../../ui/screen";
  import type { Blocked } from "../../../wire";
  import type { Page, Workings } from "../../../wire/fabula";
  import StatBlock from "../StatBlock.svelte";

  interface Props {
    title: string;
    workings: Workings | undefined;
    inquiry: { behind: boolean; blocked: Blocked | undefined };
    /** The label of the button that finishes the wizard. */
    finish: string;
    /** Whether the finish button is on every page, and not only on the last. */
    anytime?: boolean;
    draft: Draft<Value>;
    onclose: () => void;
    children: Snippet<[page: Page | "review", workings: Workings]>;
  }

  const { title, workings, inquiry, finish, anytime, draft, onclose, children }: Props = $props();

  const table = useTable();
  let refused: Blocked | undefined = $state.raw();
  let at = $state(0);
  let discarding = $state(false);
  let root: HTMLElement | undefined = $state();
  const pages = $derived(workings?.pages ?? []);
  const page = $derived(pages[at]);
  const busy = $derived(inquiry.behind || draft.busy);
  const blocked = $derived(inquiry.blocked ?? refused);

  $effect(() => {
    if (inquiry.behind) refused = undefined;
  });

  function leave() {
    draft.discard();
    onclose();
  }

  let waived: string[] = [];

  async function submit(waive: string[]) {
    waived = waive;
    if (await draft.save(waive)) onclose();
    else refused = draft.blocked;
  }

  /** Runs `go` unless an input is out of range, since such a number has not reached the draft. */
  function unlessMistyped(go: () => void) {
    const mistyped = root?.querySelector<HTMLElement>("[aria-invalid=true]");
    if (mistyped) mistyped.focus();
    else go();
  }
</script>

<Dialog {title} wide {onclose}>
  <div class="wizard stack" aria-busy={busy} bind:this={root}>
    {#if workings}
      <nav>
        {#each [...pages, undefined] as tab, index (index)}
          <button
            aria-current={index === at ? "step" : undefined}
            class={{ done: tab?.problems.length === 0 }}
            data-page={tab?.page ?? "review"}
            onclick={() => unlessMistyped(() => (at = index))}
          >
            {tab?.title ?? t("builder-review")}
          </button>
        {/each}
      </nav>
      <div class="panes">
        {#key at}
          <div class="pane stack">
            {#if !page}
              {#each pages as { title, problems }, index (index)}
                {#each problems as problem, place (place)}
                  <div class="row">
                    <div class="grow"><Reason blocked={problem} /></div>
                    <button class="button" onclick={() => (at = index)}>{title}</button>
                  </div>
                {/each}
              {/each}
            {/if}
            {@render children(page?.page ?? "review", workings)}
            {#if !page && !wide.current}<StatBlock sections={workings.sections} />{/if}
            {#if page?.problems.length}
              <ul class="dim small" data-todo>
                {#each page.problems as { reason }, index (index)}<li>{reason}</li>{/each}
              </ul>
            {/if}
          </div>
        {/key}
        {#if wide.current}<aside class="pane stack" data-stat-block>
            <StatBlock sections={workings.sections} />
          </aside>{/if}
      </div>
    {/if}

    <footer class="stack">
      {#if blocked}<Reason
          {blocked}
          onallow={table.mayWaive(refused) && !draft.busy ? () => submit(waiving(waived, refused)) : undefined}
        />{:else if at === 0}<DraftOrigin origin={draft.origin} />{/if}
      <dl>
        {#each workings?.figures ?? [] as { label, value } (label)}
          <div data-figure={label}>
            <dt>{label}</dt>
            {#key value}<dd>{value}</dd>{/key}
          </div>
        {/each}
      </dl>
      <div class="row">
        {#if discarding}
          <button class="button grow" onclick={() => (discarding = false)}>{t("builder-keep")}</button>
          <button class="button danger grow" onclick={leave}>{t("builder-discard")}</button>
        {:else}
          <button class="button square quiet" aria-label={t("builder-discard")} onclick={() => (discarding = true)}>
            <Icon name="trash" />
          </button>
          <strong class="tally grow small" role="status">{page?.tally}</strong>
          {#if page}
            <button class={["button", { gold: !anytime }]} data-next onclick={() => unlessMistyped(() => (at += 1))}>
              {t("builder-next")}
            </button>
          {/if}
          {#if anytime || !page}
            <button class="button gold" data-save disabled={busy} onclick={() => unlessMistyped(() => submit([]))}>
              {finish}
            </button>
          {/if}
        {/if}
      </div>
    </footer>
  </div>
</Dialog>

<style>
  .wizard {
    height: calc(86dvh - 5rem);
    margin-bottom: -0.5rem;
  }

  @media (max-width: 599px) {
    .wizard {
      height: calc(92dvh - 4.5rem);
    }
  }

  nav {
    display: flex;
    gap: 0.25rem;
  }

  nav button {
    flex: 1 1 auto;
    min-height: var(--tap);
    border-bottom: 3px solid var(--line);
    color: var(--dim);
    font-size: 0.8125rem;
    font-weight: 600;
    white-space: nowrap;
  }

  nav .done {
    border-color: var(--hp);
  }

  nav [aria-current] {
    border-color: var(--gold);
    color: var(--gold);
  }

  .panes {
    display: flex;
    flex: 1;
    gap: 1rem;
    min-height: 0;
  }

  .pane {
    flex: 1;
    /* Room for a focus ring. */
    margin-inline: -4px;
    padding: 4px;
    overflow-y: auto;
    overscroll-behavior: contain;
  }

  .pane > :global(*) {
    flex: none;
  }

  aside.pane {
    flex: 0 0 20rem;
  }

  ul {
    padding-left: 1.1rem;
    list-style: disc;
  }

  footer {
    margin-top: auto;
    padding-top: 0.4rem;
    border-top: 1px solid var(--line);
    gap: 0.4rem;
  }

  dl {
    display: flex;
    text-align: center;
  }

  dl > div {
    flex: 1;
  }

  dt {
    color: var(--dim);
    font-size: 0.6875rem;
  }

  dd {
    font-size: 1.125rem;
    font-weight: 700;
    line-height: 1.1;
    animation: changed 0.8s;
  }

  .tally {
    color: var(--gold);
  }

  @keyframes changed {
    from {
      color: var(--gold);
    }
  }
</style>
