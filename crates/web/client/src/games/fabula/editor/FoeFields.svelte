<script lang="ts">
  import Labelled from "../../../editing/Labelled.svelte";
  import Select from "../../../editing/Select.svelte";
  import { t } from "../../../reader/reader.svelte";
  import type { Foe } from "../../../wire/fabula";
  import FoeRole from "./FoeRole.svelte";
  import { useWords } from "./words";

  let { foe = $bindable() }: { foe: Foe } = $props();

  const words = useWords();
</script>

<div class="fields">
  <Labelled label={t("editor-species")}>
    <Select label={t("editor-species")} options={words.list("Species")} bind:value={foe.species} />
  </Labelled>
  <Labelled label={t("editor-rank")}>
    <Select label={t("editor-rank")} options={words.list("Rank")} bind:value={foe.rank} />
  </Labelled>
</div>
<FoeRole bind:foe />
