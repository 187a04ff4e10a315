<script lang="ts">
  import type { Topic } from "../../../wire";

  const { topic }: { topic: Topic } = $props();
</script>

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

<style>
  table {
    width: 100%;
    border-collapse: collapse;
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

  tbody tr {
    border-top: 1px solid var(--line);
  }
</style>
