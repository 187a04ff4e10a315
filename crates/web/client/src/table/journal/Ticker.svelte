<!-- @component The last thing that happened, in a line or two, so that a phone misses nothing while it shows its actions. -->
<script lang="ts">
  import { useTable } from "../connection/table.svelte";
  import { inBrief } from "./brief";

  const { onclick }: { onclick: () => void } = $props();

  const { journal } = useTable();
  const events = $derived(journal.entries.filter(({ card }) => card.style !== "heading"));
  const latest = $derived(events.filter(({ seq }) => seq === events.at(-1)?.seq));
</script>

<button class="grow" data-ticker {onclick} disabled={latest.length === 0}>
  {#key latest[0]?.seq}<span>{latest.map(({ card }) => inBrief(card)).join(" · ")}</span>{/key}
</button>

<style>
  button {
    min-height: var(--tap);
    text-align: start;
  }

  span {
    display: -webkit-box;
    overflow: hidden;
    color: var(--dim);
    font-size: 0.78rem;
    line-height: 1.25;
    animation: news 2.5s;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  @keyframes news {
    0%,
    60% {
      color: var(--gold);
    }
  }
</style>
