<!-- @component Dice, what they add up to, and how that turned out. -->
<script lang="ts">
  import type { ShownDie, Tag } from "../wire";
  import Badge from "./Badge.svelte";
  import Die from "./Die.svelte";

  const { dice, total, outcome }: { dice: ShownDie[]; total?: string | null; outcome?: Tag | null } = $props();
</script>

<div class="wrap">
  <!-- Keyed by face, so that a die that changes plays its animation again. -->
  {#each dice as die, index (`${index} ${die.shows}`)}
    <Die {die} tone={outcome?.tone} />
  {/each}
  {#if total}<span>{total}</span>{/if}
  {#if outcome}<span class="outcome"><Badge {...outcome} /></span>{/if}
</div>

<style>
  .outcome {
    margin-left: auto;
  }
</style>
