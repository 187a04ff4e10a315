<script lang="ts">
  import { t } from "../../../reader/reader.svelte";
  import type { Bond } from "../../../wire/fabula";
  import Chips from "./fields/Chips.svelte";
  import Rows from "./fields/Rows.svelte";
  import Text from "./fields/Text.svelte";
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
