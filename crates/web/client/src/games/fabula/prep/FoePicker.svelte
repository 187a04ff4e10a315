<!-- @component Finds a foe in the library or the bestiary, and passes a copy to `onpick`. -->
<script lang="ts">
  import ChoiceButton from "../../../offers/ChoiceButton.svelte";
  import { t } from "../../../reader/reader.svelte";
  import { liveQuery } from "../../../table/connection/query.svelte";
  import { useTable } from "../../../table/connection/table.svelte";
  import { search } from "../../../ui/search";
  import SearchField from "../../../ui/SearchField.svelte";
  import type { DocumentId, LibraryListing } from "../../../wire";
  import type { Character } from "../../../wire/fabula";
  import { LiveInquiry } from "../consult.svelte";
  import { listedFoe, libraryFoe } from "../designer/foes";

  const { onpick }: { onpick: (character: Character, original?: DocumentId) => void } = $props();

  const table = useTable();
  const library = liveQuery<LibraryListing[]>(() => ({ type: "library" }));
  const bestiary = new LiveInquiry("bestiary", () => null);
  const own = $derived(library.current?.answer?.filter(({ kind }) => kind === "character") ?? []);
  const foes = $derived([
    ...own.map((foe) => ({ ...foe, key: foe.id, original: foe.id, load: () => libraryFoe(table, foe.id) })),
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
