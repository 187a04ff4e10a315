<!-- @component What the editor and the designer both ask of a foe after its rank: its tier as a Villain, and its Traits. -->
<script lang="ts">
  import Labelled from "../../../editing/Labelled.svelte";
  import Pick from "../../../editing/Pick.svelte";
  import Rows from "../../../editing/Rows.svelte";
  import Text from "../../../editing/Text.svelte";
  import { t } from "../../../reader/reader.svelte";
  import type { Foe } from "../../../wire/fabula";
  import CompanionFields from "./CompanionFields.svelte";
  import { useWords } from "./words";

  let { foe = $bindable() }: { foe: Foe } = $props();

  const words = useWords();
  const tiers = $derived(words.optional("Tier", t("editor-no-villain")));
</script>

<div class="wrap">
  <Labelled label={t("editor-villain")}>
    <Pick label={t("editor-villain")} options={tiers} bind:value={foe.villain} />
  </Labelled>
  {#if foe.rank === "companion"}<CompanionFields bind:companion={foe.companion} />{/if}
</div>
<Rows bind:list={foe.traits} add={t("editor-trait")} blank={() => ""}>
  {#snippet children(place)}<Text label={t("editor-trait")} bind:value={place.value} />{/snippet}
</Rows>
