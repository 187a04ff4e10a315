<!-- @component Renders a query's answer. It asks again on each mount, so an editor never starts from an old sheet. -->
<script lang="ts" generics="Answer">
  import type { Snippet } from "svelte";
  import Loading from "../table/connection/Loading.svelte";
  import { liveQuery } from "../table/connection/query.svelte";
  import type { Query } from "../wire";

  const { query, children }: { query: Query; children: Snippet<[answer: Answer]> } = $props();

  const live = liveQuery<Answer>(() => query);
</script>

{#if live.current?.answer}{@render children(live.current.answer)}{:else}<Loading />{/if}
