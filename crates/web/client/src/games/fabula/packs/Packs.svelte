<!-- @component The table's packs on the Prep tab, and the way to browse them with the core pack. -->
<script lang="ts">
  import Asked from "../../../editing/Asked.svelte";
  import { t } from "../../../reader/reader.svelte";
  import SaveFile from "../../../table/SaveFile.svelte";
  import Shelf from "../../../table/Shelf.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import type { DocumentId, LibraryLine } from "../../../wire";
  import type { Pack } from "../../../wire/fabula";
  import { search } from "../prep/search";
  import Browser from "./Browser.svelte";
  import { blankPack } from "./contents";
  import PackEditor from "./PackEditor.svelte";

  const { library, sought }: { library: LibraryLine[]; sought: string } = $props();

  const packs = $derived(library.filter(({ kind }) => kind === "pack"));
  let open: DocumentId | "new" | "browser" | undefined = $state();
  const onclose = () => (open = undefined);
</script>

<header class="wrap">
  <h2 class="caption grow">{t("packs-title")}</h2>
  <button class="button" data-browse onclick={() => (open = "browser")}><Icon name="book" />{t("packs-browse")}</button>
  <button class="button" data-new-pack onclick={() => (open = "new")}><Icon name="plus" />{t("packs-new")}</button>
</header>
{#if packs.length > 0}
  <ul class="grid">
    {#each search(packs, sought) as shelved (shelved.id)}
      <Shelf {shelved}>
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
  <PackEditor latest={blankPack(t("packs-homebrew"))} {onclose} />
{:else if open !== undefined}
  {const id = $derived(open)}
  <Asked query={{ type: "document", id }}>
    {#snippet children({ pack }: { pack: Pack })}<PackEditor {id} latest={pack} {onclose} />{/snippet}
  </Asked>
{/if}

<style>
  header {
    margin-top: 0.5rem;
  }

  ul {
    grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
  }
</style>
