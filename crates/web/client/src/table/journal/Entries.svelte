<!-- @component Journal entries, with those of one command on one card. -->
<script lang="ts">
  import type { JournalEntry } from "../../wire";
  import Entry from "./Entry.svelte";

  const { entries }: { entries: JournalEntry[] } = $props();

  const isBoxed = ({ card }: JournalEntry) =>
    card.style === "chat" ? card.working.length > 0 : card.style !== "heading";
  const keyOf = ({ seq, part }: JournalEntry) => `${seq}.${part}`;

  const cards = $derived.by(() => {
    const cards: [JournalEntry, ...JournalEntry[]][] = [];
    for (const entry of entries) {
      const last = cards.at(-1);
      if (last?.[0].seq === entry.seq && isBoxed(last[0]) && isBoxed(entry)) last.push(entry);
      else cards.push([entry]);
    }
    return cards;
  });
</script>

<ol class="stack">
  {#each cards as card (keyOf(card[0]))}
    <li
      class={[
        "stack",
        isBoxed(card[0]) ? "panel" : card[0].card.style,
        { secret: card.every((entry) => entry.private) },
      ]}
    >
      {#each card as entry (entry.part)}<Entry {entry} />{/each}
    </li>
  {/each}
</ol>

<style>
  ol {
    gap: 0.4rem;
  }

  li {
    gap: 0.4rem;
    animation: arrive 0.25s ease-out;
  }

  .panel {
    padding: 0.55rem 0.7rem;
  }

  .chat {
    padding-inline: 0.3rem;
  }

  .heading {
    flex-direction: row;
    align-items: center;
    margin-block: 0.25rem;
  }

  .heading::before,
  .heading::after {
    flex: 1;
    border-top: 1px solid var(--line);
    content: "";
  }

  @keyframes arrive {
    from {
      opacity: 0;
    }
  }
</style>
