<script lang="ts">
  import { t } from "../../../reader/reader.svelte";
  import type { Bond } from "../../../wire/fabula";
  import Chips from "../../../editing/Chips.svelte";
  import Rows from "../../../editing/Rows.svelte";
  import Text from "../../../editing/Text.svelte";
  import { useWords } from "./words";

  let { bonds = $bindable() }: { bonds: Bond[] } = $props();

  const words = useWords();
</script>

<Rows bind:list={bonds} add={t("editor-bond")} blank={() => ({ towards: "", emotions: [] })}>
  {#snippet children(place)}
    <Text label={t("editor-towards")} bind:value={place.value.towards} />
    <Chips label={t("editor-emotions")} words={words.list("Emotion")} bind:picked={place.value.emotions} />
  {/snippet}
</Rows>
