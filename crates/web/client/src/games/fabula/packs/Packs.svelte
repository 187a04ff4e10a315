<!-- @component The table's packs on the Prep tab, and the way to browse them with the core pack. -->
<script lang="ts">
  import Asked from "../../../editing/Asked.svelte";
  import { t } from "../../../reader/reader.svelte";
  import SaveFile from "../../../table/SaveFile.svelte";
  import Shelf from "../../../table/Shelf.svelte";
  import { useTable } from "../../../table/table.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import type { DocumentId, LibraryLine } from "../../../wire";
  import type { Command, Pack } from "../../../wire/fabula";
  import { facts } from "../editor/summary";
  import WithWords from "../editor/WithWords.svelte";
  import { search } from "../../../ui/search";
  import Browser from "./Browser.svelte";
  import { blankPack } from "./contents";
  import PackEditor from "./PackEditor.svelte";

  interface Props {
    library: LibraryLine[];
    /** Those that are open to the players. */
    shared: DocumentId[];
    sought: string;
  }

  const { library, shared, sought }: Props = $props();

  const table = useTable();

  const packs = $derived(library.filter(({ kind }) => kind === "pack"));
  let open: DocumentId | "new" | "browser" | undefined = $state();
  const onclose = () => (open = undefined);

  /** The library does not know what is open, and sharing a pack again brings the players' copy up to date. */
  function asShared(shelved: LibraryLine): LibraryLine {
    const offers = shelved.offers.map((offer) =>
      offer.key === "pack-share" ? { ...offer, label: t("packs-update") } : offer,
    );
    return { ...shelved, offers, summary: facts(t("packs-shared"), shelved.summary) };
  }

  const withdraw = (document: DocumentId) => table.play({ type: "withdraw_pack", document } satisfies Command);
</script>

<header class="wrap">
  <h2 class="caption grow">{t("packs-title")}</h2>
  <button class="button" data-browse onclick={() => (open = "browser")}><Icon name="book" />{t("packs-browse")}</button>
  <button class="button" data-new-pack onclick={() => (open = "new")}><Icon name="plus" />{t("packs-new")}</button>
</header>
{#if packs.length > 0}
  <ul class="grid compact">
    {#each search(packs, sought) as shelved (shelved.id)}
      {const isShared = $derived(shared.includes(shelved.id))}
      <Shelf shelved={isShared ? asShared(shelved) : shelved}>
        {#if isShared}<button class="button" onclick={() => withdraw(shelved.id)}>{t("packs-withdraw")}</button>{/if}
        <button class="button" data-edit onclick={() => (open = shelved.id)}>{t("editor-open")}</button>
        <SaveFile query={{ type: "document_file", id: shelved.id }} />
      </Shelf>
    {/each}
  </ul>
{:else if !sought}
  <p class="dim small">{t("packs-none")}</p>
{/if}

{#if open === "browser"}
  <Browser {packs} {onclose} />
{:else if open === "new"}
  <WithWords><PackEditor latest={blankPack(t("packs-homebrew"))} {onclose} /></WithWords>
{:else if open !== undefined}
  {const id = $derived(open)}
  <Asked query={{ type: "document", id }}>
    {#snippet children({ pack }: { pack: Pack })}<WithWords>
        <PackEditor {id} latest={pack} {onclose} />
      </WithWords>{/snippet}
  </Asked>
{/if}

<style>
  header {
    margin-top: 0.5rem;
  }

  ul {
    grid-template-columns: repeat(auto-fill, minmax(min(22rem, 100%), 1fr));
  }
</style>
