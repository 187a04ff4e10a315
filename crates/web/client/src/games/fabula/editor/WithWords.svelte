<!-- @component Provides the glossary to its children, and renders them once it has loaded. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { liveQuery } from "../../../table/connection/query.svelte";
  import type { Glossary } from "../../../wire";
  import { provideWords, Words } from "./words";

  const { children }: { children: Snippet } = $props();

  const glossary = liveQuery<Glossary>(() => ({ type: "glossary" }));
  provideWords(new Words(() => glossary.current?.answer));
</script>

{#if glossary.current?.answer}{@render children()}{/if}
