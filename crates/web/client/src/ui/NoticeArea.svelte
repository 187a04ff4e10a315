<!--
@component
Connection trouble, and announcements for screen readers. A modal makes the page inert, so each dialog has its own.
-->
<script lang="ts">
  import Icon from "./Icon.svelte";
  import { notices } from "./notices.svelte";

  const before = notices.lastNumber;
</script>

{#if notices.trouble}<p class="trouble row" role="alert"><Icon name="offline" />{notices.trouble}</p>{/if}
{@render notices.pending?.()}
<div class="spoken" role="log" aria-live="polite">
  {#each notices.news.filter(({ number }) => number > before) as { number, text } (number)}<p>{text}</p>{/each}
</div>

<style>
  .trouble {
    justify-content: center;
    padding: 0.5rem 1rem;
    background: var(--foe);
    color: var(--ground);
    font-weight: 700;
  }
</style>
