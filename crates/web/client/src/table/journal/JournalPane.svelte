<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../../reader/reader.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Empty from "../../ui/Empty.svelte";
  import Chat from "../chat/Chat.svelte";
  import { useTable } from "../connection/table.svelte";
  import Recap from "../files/Recap.svelte";
  import Entries from "./Entries.svelte";
  import Reopen from "./Reopen.svelte";

  /** `children` come after the newest entry. */
  const { children }: { children: Snippet } = $props();

  const table = useTable();
  const { journal } = table;
  const recap = $derived(table.isGm ? t("recap-and-backup") : t("recap"));
  let recapping = $state(false);
</script>

<section class="pane stack" aria-label={t("tab-journal")}>
  <header class="row compact">
    <h2 class="caption grow">{t("tab-journal")}</h2>
    {#if table.view?.role !== "screen"}
      <button class="button quiet" onclick={() => (recapping = true)}>{recap}</button>
    {/if}
  </header>
  <!-- A reversed column keeps to its newest line unless the reader has scrolled away. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="scroll" tabindex="0" role="group" aria-label={t("tab-journal")}>
    <div class="lines stack">
      {#if journal.more}<button class="link" onclick={() => table.readEarlier()}>{t("journal-earlier")}</button>{/if}
      {#if journal.entries.length === 0}<Empty icon="book" text={t("journal-empty")}>
          {#if table.view?.role !== "screen"}<p class="dim small">{t("journal-try")}</p>{/if}
        </Empty>{/if}
      <Entries entries={journal.entries} />
      <Reopen />
      {@render children()}
    </div>
  </div>
  {#if table.view?.role !== "screen"}<Chat />{/if}
</section>

{#if recapping}<Dialog title={recap} onclose={() => (recapping = false)}><Recap /></Dialog>{/if}

<style>
  .pane {
    flex: 1;
    min-height: 0;
  }

  .scroll {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    min-height: 0;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  .lines {
    position: relative;
    flex: 1 0 auto;
    gap: 0.25rem;
  }
</style>
