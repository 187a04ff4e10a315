<!-- @component The game's tables, narrowed to what is typed. -->
<script lang="ts">
  import { t } from "../../../reader/reader.svelte";
  import { liveQuery } from "../../../table/query.svelte";
  import Empty from "../../../ui/Empty.svelte";
  import Reason from "../../../ui/Reason.svelte";
  import type { Topic } from "../../../wire";
  import { searchTopics } from "../search";
  import SearchField from "../SearchField.svelte";
  import TopicTable from "./TopicTable.svelte";

  const query = liveQuery<Topic[]>(() => ({ type: "reference" }));
  let typed = $state("");
  const topics = $derived(query.current?.answer && searchTopics(query.current.answer, typed));
</script>

<SearchField label={t("campaign-search")} bind:sought={typed} />
{#if topics?.length === 0}
  <Empty icon="book" text={t("campaign-nothing-found")} />
{:else if topics}
  <div class="topics">
    {#each topics as topic (topic.title)}
      <section class="panel stack" data-topic={topic.rule}>
        <header class="row">
          <h3 class="name grow">{topic.title}</h3>
          <span class="dim small">{topic.rule}</span>
        </header>
        <TopicTable {topic} />
        {#each topic.notes as note, index (index)}<p class="dim small">{note}</p>{/each}
      </section>
    {/each}
  </div>
{:else if query.current?.blocked}
  <Reason blocked={query.current.blocked} />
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

  h3 {
    font-size: 1rem;
  }
</style>
