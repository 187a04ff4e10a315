<!-- @component Lines of chat that one tap sends. -->
<script lang="ts">
  import type { LineButton } from "../../wire";

  const { lines, onpick }: { lines: LineButton[]; onpick: (line: string) => void } = $props();
</script>

<div class="grid">
  {#each lines as { text, label, roll }, index (index)}
    <button class="button" title={text} onclick={() => onpick(text)}>
      <span class={{ clip: roll }}>{label}</span>
      {#if roll}<span class="clip dim small">{roll}</span>{/if}
    </button>
  {/each}
</div>

<style>
  .grid {
    --column: 9.5rem;
  }

  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 0;
    text-align: start;
  }
</style>
