<script lang="ts">
  import Chips from "../../../editing/Chips.svelte";
  import { shown } from "../../../editing/label";
  import RowList from "../../../editing/RowList.svelte";
  import TextField from "../../../editing/TextField.svelte";
  import { t } from "../../../reader/reader.svelte";
  import type { Id } from "../../../wire";
  import type { Bond } from "../../../wire/fabula";
  import CreatureSelect from "./CreatureSelect.svelte";
  import { useWords } from "./words";

  let { bonds = $bindable() }: { bonds: Bond[] } = $props();

  const words = useWords();

  function link(bond: Bond, picked?: { id: Id; name: string }) {
    if (picked && (bond.who !== undefined || !shown(bond.towards).trim())) bond.towards = picked.name;
    bond.who = picked?.id;
  }
</script>

<RowList bind:list={bonds} add={t("editor-bond")} blank={() => ({ towards: "", emotions: [] })}>
  {#snippet children(ref)}
    <TextField label={t("editor-towards")} bind:value={ref.value.towards} />
    <CreatureSelect label={t("editor-who")} value={ref.value.who} onpick={(picked) => link(ref.value, picked)} />
    <Chips label={t("editor-emotions")} words={words.list("Emotion")} bind:picked={ref.value.emotions} />
  {/snippet}
</RowList>
