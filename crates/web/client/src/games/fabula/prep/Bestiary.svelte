<!-- @component The foes that come with the program. Each can enter the scene, or be the start of a design. -->
<script lang="ts">
  import { andThen } from "../../../editing/loading";
  import { t } from "../../../reader/reader.svelte";
  import { useTable } from "../../../table/connection/table.svelte";
  import Facts from "../../../ui/Facts.svelte";
  import { search } from "../../../ui/search";
  import { consult, LiveInquiry } from "../consult.svelte";
  import DesignFoe from "../designer/DesignFoe.svelte";
  import { forLibrary, listedFoe } from "../designer/foes";

  const { sought }: { sought: string } = $props();

  const table = useTable();
  const bestiary = new LiveInquiry("bestiary", () => null);
  const found = $derived(search(bestiary.answer ?? [], sought));

  async function bringIn(key: string) {
    const character = await listedFoe(table, key);
    if (character) await table.play({ type: "add_character", character });
  }
</script>

{#if found.length > 0}
  <details open={!!sought} data-bestiary>
    <summary class="caption">{t("prep-bestiary", { count: found.length })}</summary>
    <ul class="grid compact">
      {#each found as { key, name, summary } (key)}
        <li class="panel secret stack" data-listed={key}>
          <div class="grow">
            <h3 class="name">{name}</h3>
            <p class="dim small"><Facts text={summary} /></p>
          </div>
          <div class="wrap">
            <button class="button" onclick={() => bringIn(key)}>{t("prep-bring-in")}</button>
            <DesignFoe key="listed.{key}" source={() => andThen(consult(table, "listed_foe", key), forLibrary)}>
              {t("prep-adapt")}
            </DesignFoe>
          </div>
        </li>
      {/each}
    </ul>
  </details>
{/if}

<style>
  summary {
    padding-block: 0.75rem;
    cursor: pointer;
  }

  ul {
    grid-template-columns: repeat(auto-fill, minmax(min(22rem, 100%), 1fr));
  }

  h3 {
    font-size: 1.0625rem;
  }
</style>
