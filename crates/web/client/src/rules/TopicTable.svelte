<!-- @component A topic's rows: a table, or a list where each row has one cell. -->
<script lang="ts">
  import type { Topic } from "../wire";

  const { topic }: { topic: Topic } = $props();
</script>

{#if topic.rows.every((row) => row.length === 1)}
  <ul class="small" aria-label={topic.title}>
    {#each topic.rows as [item], index (index)}<li>{item}</li>{/each}
  </ul>
{:else}
  <table class="small" aria-label={topic.title}>
    {#if topic.columns.length > 0}
      <thead>
        <tr>
          {#each topic.columns as column, index (index)}
            {#if column}<th class="dim" scope="col">{column}</th>{:else}<td></td>{/if}
          {/each}
        </tr>
      </thead>
    {/if}
    <tbody>
      {#each topic.rows as [first, ...cells], index (index)}
        <tr>
          <th scope="row">{first}</th>
          {#each cells as cell, index (index)}<td>{cell}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    /* Unbroken Japanese phrases would make the table wider than a phone. */
    word-break: normal;
  }

  th,
  td {
    padding: 0.25rem 0.5rem 0.25rem 0;
    text-align: start;
    vertical-align: top;
  }

  th {
    font-weight: 600;
  }

  /* Chinese and Japanese can break anywhere, so a long cell would squeeze its heading to a character a line. */
  tbody th:nth-last-child(-n + 3) {
    min-width: 6.5em;
  }

  li {
    padding-block: 0.25rem;
  }

  li,
  tbody tr {
    border-top: 1px solid var(--line);
  }
</style>
