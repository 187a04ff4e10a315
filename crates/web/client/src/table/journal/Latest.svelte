<!-- @component What the last few commands did, for a screen on which the journal is a tab away. -->
<script lang="ts">
  import { useTable } from "../connection/table.svelte";
  import Entries from "./Entries.svelte";
  import Reopen from "./Reopen.svelte";

  const { commands = 1 }: { commands?: number } = $props();

  const { journal } = useTable();
  const latest = $derived.by(() => {
    const seqs = journal.entries.filter(({ part }) => part === 0).map(({ seq }) => seq);
    const from = seqs.at(-commands) ?? 0;
    // The newest entry is on top, so an older heading would appear below its entries.
    const shown = journal.entries.filter(
      ({ seq, card }) => seq >= from && (card.style !== "heading" || seq === seqs.at(-1)),
    );
    return shown.toSorted((a, b) => b.seq - a.seq);
  });
</script>

<Reopen />
<Entries entries={latest} />
