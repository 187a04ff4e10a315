<!-- @component Finds a foe in the library or the bestiary, and hands over a copy of it. -->
<script lang="ts">
  import ChoiceButton from "../../../offers/ChoiceButton.svelte";
  import { t } from "../../../reader/reader.svelte";
  import { liveQuery } from "../../../table/connection/query.svelte";
  import { useTable } from "../../../table/connection/table.svelte";
  import { search } from "../../../ui/search";
  import SearchField from "../../../ui/SearchField.svelte";
  import type { DocumentId, Shelved } from "../../../wire";
  import type { Character } from "../../../wire/fabula";
  import { Plan } from "../consult.svelte";
  import { listedFoe, shelvedFoe } from "../designer/foes";

  const { onpick }: { onpick: (character: Character, original?: DocumentId) => void } = $props();

  const table = useTable();
  const library = liveQuery<Shelved[]>(() => ({ type: "library" }));
  const bestiary = new Plan("bestiary", () => null);
  const own = $derived(library.current?.answer?.filter(({ kind }) => kind === "character") ?? []);
  const foes = $derived([
    ...own.map((foe) => ({ ...foe, key: foe.id, original: foe.id, load: () => shelvedFoe(table, foe.id) })),
    ...(bestiary.answer ?? []).map((foe) => ({ ...foe, original: undefined, load: () => listedFoe(table, foe.key) })),
  ]);
  let sought = $state("");
</script>

<SearchField bind:sought />
<div class="grid" role="group" aria-label={t("prep-add-foe")}>
  {#each search(foes, sought) as { key, name, summary, original, load } (key)}
    <ChoiceButton
      of={{ label: name, detail: summary }}
      card
      onpick={() => load().then((foe) => foe && onpick(foe, original))}
    />
  {:else}
    <p class="dim small">{t("prep-none-found")}</p>
  {/each}
</div>

<style>
  .grid {
    grid-auto-rows: max-content;
    max-height: 13rem;
    overflow-y: auto;
  }
</style>
