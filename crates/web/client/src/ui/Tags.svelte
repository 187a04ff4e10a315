<script lang="ts">
  import type { Tag } from "../wire";
  import Badge from "./Badge.svelte";

  const { tags }: { tags: Tag[] } = $props();
</script>

{#if tags.length > 0}
  <span class="wrap">
    {#each tags as tag, index (index)}<Badge {...tag} />{/each}
  </span>
{/if}

<style>
  span {
    gap: 0.25rem;
  }
</style>
