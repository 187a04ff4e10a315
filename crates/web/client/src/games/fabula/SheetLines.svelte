<!-- @component Lines of a sheet: a name, its numbers and its own text. -->
<script lang="ts">
  import type { Line } from "../../wire/fabula";

  const { lines }: { lines: Line[] } = $props();
</script>

<dl class="panel">
  {#each lines as { name, detail, text }, index (index)}
    <div>
      <dt>{name}</dt>
      {#if detail}<dd class="dim small">{detail}</dd>{/if}
      {#if text}<dd class="text prose small">{text}</dd>{/if}
    </div>
  {/each}
</dl>

<style>
  dl {
    padding: 0 0.7rem;
  }

  dl > div {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    column-gap: 0.75rem;
    padding-block: 0.45rem;
  }

  dl > div + div {
    border-top: 1px solid var(--line);
  }

  dt {
    font-weight: 600;
  }

  .text {
    flex-basis: 100%;
  }
</style>
