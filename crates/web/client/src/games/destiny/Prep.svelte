<!-- @component The GM's library of foes and allies. -->
<script lang="ts">
  import Asked from "../../editing/Asked.svelte";
  import OddsButton from "../../odds/OddsButton.svelte";
  import MenuButtons from "../../offers/MenuButtons.svelte";
  import { t } from "../../reader/reader.svelte";
  import { liveQuery } from "../../table/query.svelte";
  import Shelf from "../../table/Shelf.svelte";
  import Unfetched from "../../table/Unfetched.svelte";
  import Empty from "../../ui/Empty.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { DocumentId, LibraryLine, TableCommand } from "../../wire";
  import type { Profile, View } from "../../wire/destiny";
  import ProfileEditor from "./editor/ProfileEditor.svelte";

  const { game }: { game: View } = $props();

  const library = liveQuery<LibraryLine[]>(() => ({ type: "library" }));
  const settings = $derived(
    game.tools.filter(({ key }) => key === "settings").map((menu) => ({ ...menu, likely: true })),
  );
  let editing: DocumentId | "new" | undefined = $state();

  const close = () => (editing = undefined);
  const put = (document: Profile): TableCommand => ({ type: "put_document", document });
  const replace =
    (id: DocumentId) =>
    (document: Profile): TableCommand => ({ type: "replace_document", id, document });
</script>

<header class="wrap">
  <button class="button gold" data-new onclick={() => (editing = "new")}><Icon name="plus" />{t("df-new-foe")}</button>
  <MenuButtons menus={settings} scope="tools" />
  <OddsButton />
</header>
<h2 class="caption">{t("prep-library")}</h2>
{#if library.current?.answer?.length === 0}<Empty icon="chest" text={t("df-library-empty")} />{/if}
{#if !library.current}<Unfetched />{/if}
<ul class="grid">
  {#each library.current?.answer ?? [] as shelved (shelved.id)}
    <Shelf {shelved}>
      <button class="button" data-edit onclick={() => (editing = shelved.id)}>{t("editor-open")}</button>
    </Shelf>
  {/each}
</ul>

{#if editing === "new" && game.blank}
  <ProfileEditor key="new" latest={game.blank} shelved command={put} onclose={close} />
{:else if typeof editing === "number"}
  {const id = $derived(editing)}
  <Asked query={{ type: "document", id }}>
    {#snippet children(latest: Profile)}
      <ProfileEditor key="document {id}" {latest} shelved command={replace(id)} onclose={close} />
    {/snippet}
  </Asked>
{/if}
