<!-- @component Finds a foe in the library, and hands over a copy of it. -->
<script lang="ts">
  import ChoiceButton from "../../../offers/ChoiceButton.svelte";
  import { t } from "../../../reader/reader.svelte";
  import { liveQuery } from "../../../table/query.svelte";
  import { useTable } from "../../../table/table.svelte";
  import type { DocumentId, Shelved } from "../../../wire";
  import type { Character } from "../../../wire/fabula";
  import { search } from "./search";
  import SearchField from "./SearchField.svelte";

  const { onpick }: { onpick: (character: Character) => void } = $props();

  const table = useTable();
  const library = liveQuery<Shelved[]>(() => ({ type: "library" }));
  let sought = $state("");
  const own = $derived(search(library.current?.answer?.filter(({ kind }) => kind === "character") ?? [], sought));

  async function take(id: DocumentId) {
    const { answer } = await table.ask<{ character: Character }>({ type: "document", id });
    if (answer) onpick(answer.character);
  }
</script>

<SearchField bind:sought />
<div class="grid" role="group" aria-label={t("prep-add-foe")}>
  {#each own as { id, name, summary } (id)}
    <ChoiceButton of={{ label: name, detail: summary }} card onpick={() => take(id)} />
  {:else}
    <p class="dim small">{t("prep-none-found")}</p>
  {/each}
</div>

<style>
  .grid {
    max-height: 13rem;
    overflow-y: auto;
  }
</style>
