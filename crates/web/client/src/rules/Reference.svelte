<!-- @component The Rules tab of either game: every topic, one chapter's, or those that a search finds. -->
<script lang="ts">
  import { t } from "../reader/reader.svelte";
  import Loading from "../table/connection/Loading.svelte";
  import { liveQuery } from "../table/connection/query.svelte";
  import Empty from "../ui/Empty.svelte";
  import Reason from "../ui/Reason.svelte";
  import SearchField from "../ui/SearchField.svelte";
  import type { Topic } from "../wire";
  import { searchTopics } from "./search";
  import TopicTable from "./TopicTable.svelte";

  const query = liveQuery<Topic[]>(() => ({ type: "reference" }));
  const topics = $derived(query.current?.answer ?? []);
  const chapters = $derived([...new Set(topics.map(({ chapter }) => chapter))]);

  let sought = $state("");
  let picked: string | undefined = $state();
  /** A change of language changes the chapters' titles, which clears the pick and shows every chapter. */
  const open = $derived(chapters.find((chapter) => chapter === picked));
  const found = $derived(sought.trim() ? searchTopics(topics, sought) : undefined);
</script>

{#snippet cards(shown: Topic[])}
  <div class="topics">
    {#each shown as topic, index (index)}
      <section class="panel stack" data-topic={topic.rule}>
        <h3 class="name">{topic.title}</h3>
        <TopicTable {topic} />
        {#each topic.notes as note, index (index)}<p class="dim small">{note}</p>{/each}
      </section>
    {/each}
  </div>
{/snippet}

<SearchField label={t("rules-search")} bind:sought />
{#if query.current?.blocked}
  <Reason blocked={query.current.blocked} />
{:else if !query.current}
  <Loading />
{:else if found?.length === 0}
  <Empty icon="book" text={t("rules-nothing-found")} />
{:else if found}
  <h2 class="caption">{t("rules-found", { count: found.length })}</h2>
  {@render cards(found)}
{:else}
  <div class="compact wrap" role="group" aria-label={t("rules-chapters")}>
    {#each [undefined, ...chapters] as chapter (chapter)}
      <button class="button" aria-pressed={chapter === open} data-chapter onclick={() => (picked = chapter)}>
        {chapter ?? t("rules-all")}
      </button>
    {/each}
  </div>
  {#each open ? [open] : chapters as chapter (chapter)}
    <h2 class="caption">{chapter}</h2>
    {@render cards(topics.filter((topic) => topic.chapter === chapter))}
  {/each}
{/if}

<style>
  .topics {
    columns: 24rem;
    column-gap: 0.5rem;
  }

  section {
    margin-bottom: 0.5rem;
    break-inside: avoid;
  }

  h2 {
    margin-top: 0.25rem;
  }

  h3 {
    font-size: 1rem;
  }
</style>
