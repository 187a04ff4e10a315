<script lang="ts">
  import Chips from "../../../editing/Chips.svelte";
  import Labelled from "../../../editing/Labelled.svelte";
  import Select from "../../../editing/Select.svelte";
  import { t } from "../../../reader/reader.svelte";
  import type { Affinity, DamageType, Sheet } from "../../../wire/fabula";
  import { useWords } from "./words";

  let { sheet = $bindable() }: { sheet: Sheet } = $props();

  const words = useWords();

  function set(type: DamageType, affinity: Affinity) {
    const all = Object.entries({ ...sheet.affinities, [type]: affinity });
    sheet.affinities = Object.fromEntries(all.filter(([, held]) => held !== "none"));
  }
</script>

<div class="columns" style:--column="7.5rem">
  {#each words.list("DamageType") as { value, label } (value)}
    {const type = $derived(value as DamageType)}
    <Labelled {label}>
      <Select
        {label}
        options={words.list("Affinity")}
        bind:value={() => sheet.affinities[type] ?? "none", (affinity) => set(type, affinity)}
      />
    </Labelled>
  {/each}
</div>
<Chips label={t("editor-immunity")} words={words.list("Status")} bind:picked={sheet.immunities} />
