<!-- @component A foe's Villain tier and Traits, shared by the editor and the designer. -->
<script lang="ts">
  import Labelled from "../../../editing/Labelled.svelte";
  import RowList from "../../../editing/RowList.svelte";
  import Select from "../../../editing/Select.svelte";
  import TextField from "../../../editing/TextField.svelte";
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
    <Select label={t("editor-villain")} options={tiers} bind:value={foe.villain} />
  </Labelled>
  {#if foe.rank === "companion"}<CompanionFields bind:companion={foe.companion} />{/if}
</div>
<RowList bind:list={foe.traits} add={t("editor-trait")} blank={() => ""}>
  {#snippet children(ref)}<TextField label={t("editor-trait")} bind:value={ref.value} />{/snippet}
</RowList>
