<!-- @component The plain page around everything that is not a table. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Settings from "../ui/Settings.svelte";

  const { narrow = false, children }: { narrow?: boolean; children: Snippet } = $props();
</script>

<div class={["page stack", { narrow }]}>
  <header class="row">
    <img src="/icon.svg" alt="" width="32" height="32" />
    <span class="name grow">Fableloom</span>
    <Settings />
  </header>
  <main class="stack">{@render children()}</main>
</div>

<style>
  .page {
    max-width: 58rem;
    margin: auto;
    padding: 0.75rem 1rem 3rem;
  }

  .narrow {
    max-width: 32rem;
  }

  header {
    font-size: 1.2rem;
  }

  main {
    gap: 1.75rem;
    padding-top: clamp(0.5rem, 4vw, 2.5rem);
  }

  main :global(h1) {
    font-size: clamp(1.6rem, 5vw, 2.4rem);
  }
</style>
