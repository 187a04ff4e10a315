<!-- @component An empty state, which says what to do next. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon, { type IconName } from "./Icon.svelte";

  const { icon, text, children }: { icon: IconName; text: string; children?: Snippet } = $props();
</script>

<div class="stack">
  <span class="icon"><Icon name={icon} /></span>
  <p class="dim">{text}</p>
  {@render children?.()}
</div>

<style>
  div {
    align-items: center;
    padding: 1.25rem 1rem;
    text-align: center;
  }

  .icon {
    display: flex;
    color: var(--line-strong);
    font-size: 1.75rem;
  }

  p {
    max-width: 28rem;
  }
</style>
