<!-- @component Everything in the core pack and the table's own, to search and to put on a sheet. -->
<script lang="ts">
  import Collapsible from "../../../editing/Collapsible.svelte";
  import Select from "../../../editing/Select.svelte";
  import { reader, t } from "../../../reader/reader.svelte";
  import { useTable } from "../../../table/connection/table.svelte";
  import Dialog from "../../../ui/Dialog.svelte";
  import Empty from "../../../ui/Empty.svelte";
  import { search } from "../../../ui/search";
  import SearchField from "../../../ui/SearchField.svelte";
  import type { LibraryListing } from "../../../wire";
  import type { Listing, OwnPack, Pack, Shelf } from "../../../wire/fabula";
  import { consult } from "../consult.svelte";
  import EntryPage from "./EntryPage.svelte";

  const { packs, onclose }: { packs: LibraryListing[]; onclose: () => void } = $props();

  type Found = Listing & { place: string; own: OwnPack | null; from?: string };

  const table = useTable();
  let all: Found[] | undefined = $state.raw();
  let sought = $state("");
  let shelf: Shelf | null = $state(null);
  let open: string | undefined = $state();

  async function list(from?: LibraryListing): Promise<Found[]> {
    const pack = from && (await table.ask<{ pack: Pack }>({ type: "document", id: from.id })).answer?.pack;
    if (from && !pack) return [];
    const own = from && pack ? { id: from.id, pack } : null;
    const { answer = [] } = await consult(table, "catalog", own?.pack ?? null);
    return answer.map((listing) => ({
      ...listing,
      own,
      from: from?.name,
      place: `${from?.id}.${listing.shelf}.${listing.key}`,
    }));
  }

  const edition = $derived(JSON.stringify([packs, reader.lang]));
  $effect(() => {
    const [listed] = JSON.parse(edition) as [LibraryListing[]];
    let wanted = true;
    queueMicrotask(async () => {
      const lists = await Promise.all([...listed.map(list), list()]);
      if (wanted) all = lists.flat();
    });
    return () => (wanted = false);
  });

  const shelves = $derived(Object.entries(Object.fromEntries((all ?? []).map((it) => [it.shelf, it.shelf_name]))));
  const options = $derived([
    { value: null, label: t("packs-everything") },
    ...shelves.map(([value, label]) => ({ value, label })),
  ]);
  const isNamed = (it: Found) => Number(search([{ ...it, summary: "" }], sought).length > 0);
  const found = $derived(
    search(all?.filter((it) => !shelf || it.shelf === shelf) ?? [], sought).toSorted((a, b) => isNamed(b) - isNamed(a)),
  );
</script>

<Dialog title={t("packs-browse")} wide {onclose}>
  <div class="tools wrap">
    <SearchField bind:sought />
    <Select label={t("editor-kind")} {options} bind:value={shelf} />
  </div>
  <div class="found" aria-busy={!all}>
    {#each found as { place, name, summary, from, ...it } (place)}
      <Collapsible
        title={name}
        detail={summary}
        badge={from}
        bind:open={() => open === place, (opened) => (open = opened ? place : undefined)}
      >
        <EntryPage own={it.own} shelf={it.shelf} key={it.key} />
      </Collapsible>
    {:else}
      {#if all}<Empty icon="book" text={t("packs-none-found")} />{/if}
    {/each}
  </div>
</Dialog>

<style>
  .tools {
    position: sticky;
    top: -0.5rem;
    z-index: 1;
    padding-block: 0.25rem;
    background: var(--surface);
  }

  .tools :global(input) {
    flex: 1 1 8rem;
    min-width: 0;
  }

  .found {
    flex: none;
    min-height: 60dvh;
  }
</style>
