<script lang="ts">
  import Chips from "../../../editing/Chips.svelte";
  import { shown } from "../../../editing/label";
  import Rows from "../../../editing/Rows.svelte";
  import Text from "../../../editing/Text.svelte";
  import { t } from "../../../reader/reader.svelte";
  import type { Id } from "../../../wire";
  import type { Bond } from "../../../wire/fabula";
  import CreaturePick from "./CreaturePick.svelte";
  import { useWords } from "./words";

  let { bonds = $bindable() }: { bonds: Bond[] } = $props();

  const words = useWords();

  function tie(bond: Bond, picked?: { id: Id; name: string }) {
    if (picked && (bond.who !== undefined || !shown(bond.towards).trim())) bond.towards = picked.name;
    bond.who = picked?.id;
  }
</script>

<Rows bind:list={bonds} add={t("editor-bond")} blank={() => ({ towards: "", emotions: [] })}>
  {#snippet children(place)}
    <Text label={t("editor-towards")} bind:value={place.value.towards} />
    <CreaturePick label={t("editor-who")} value={place.value.who} onpick={(picked) => tie(place.value, picked)} />
    <Chips label={t("editor-emotions")} words={words.list("Emotion")} bind:picked={place.value.emotions} />
  {/snippet}
</Rows>
