<!-- @component The GM's library. -->
<script lang="ts">
  import MenuButtons from "../../../offers/MenuButtons.svelte";
  import { menuOf } from "../../../offers/menus";
  import { t } from "../../../reader/reader.svelte";
  import { liveQuery } from "../../../table/query.svelte";
  import Empty from "../../../ui/Empty.svelte";
  import type { Shelved } from "../../../wire";

  const library = liveQuery<Shelved[]>(() => ({ type: "library" }));
</script>

{#if library.current?.answer}
  {#each library.current.answer as { id, name, summary, offers } (id)}
    <article class="panel secret wrap">
      <div class="grow">
        <h3 class="name">{name}</h3>
        <p class="dim small">{summary}</p>
      </div>
      <MenuButtons menus={offers.map((offer) => menuOf(offer))} scope="document {id}" />
    </article>
  {:else}
    <Empty icon="chest" text={t("fabula-library-empty")} />
  {/each}
{/if}
