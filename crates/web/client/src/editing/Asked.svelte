<!-- @component Shows a query's answer. It asks anew each time it is drawn, so an editor never starts on an old sheet. -->
<script lang="ts" generics="Answer">
  import type { Snippet } from "svelte";
  import { liveQuery } from "../table/connection/query.svelte";
  import Unfetched from "../table/connection/Unfetched.svelte";
  import type { Query } from "../wire";

  const { query, children }: { query: Query; children: Snippet<[answer: Answer]> } = $props();

  const live = liveQuery<Answer>(() => query);
</script>

{#if live.current?.answer}{@render children(live.current.answer)}{:else}<Unfetched />{/if}
