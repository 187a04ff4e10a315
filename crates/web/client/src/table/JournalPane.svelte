<script lang="ts">
  import { t } from "../reader/reader.svelte";
  import Empty from "../ui/Empty.svelte";
  import Chat from "./Chat.svelte";
  import Entries from "./Entries.svelte";
  import Reopen from "./Reopen.svelte";
  import { useTable } from "./table.svelte";

  const table = useTable();
  const { journal } = table;
</script>

<section class="pane stack" aria-label={t("tab-journal")}>
  <!-- A reversed column keeps to its newest line unless the reader has scrolled away. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="scroll" tabindex="0" role="group" aria-label={t("tab-journal")}>
    <div class="lines stack">
      {#if journal.more}<button class="link" onclick={() => table.readEarlier()}>{t("journal-earlier")}</button>{/if}
      {#if journal.entries.length === 0}<Empty icon="book" text={t("journal-empty")} />{/if}
      <Entries entries={journal.entries} />
      <Reopen />
    </div>
  </div>
  {#if table.view?.role !== "screen"}<Chat />{/if}
</section>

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
