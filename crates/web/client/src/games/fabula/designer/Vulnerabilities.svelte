<script lang="ts">
  import Chips from "../../../editing/Chips.svelte";
  import { t } from "../../../reader/reader.svelte";
  import type { DamageType, Sheet } from "../../../wire/fabula";
  import { useWords } from "../editor/words";

  let { sheet = $bindable() }: { sheet: Sheet } = $props();

  const words = useWords();
  const held = $derived(Object.entries(sheet.affinities));
  const picked = $derived(held.flatMap(([type, affinity]) => (affinity === "vulnerable" ? (type as DamageType) : [])));

  function set(types: DamageType[]) {
    const others = held.filter(([, affinity]) => affinity !== "vulnerable");
    sheet.affinities = Object.fromEntries([...others, ...types.map((type) => [type, "vulnerable"] as const)]);
  }
</script>

<Chips label={t("designer-vulnerabilities")} words={words.list("DamageType")} bind:picked={() => picked, set} />
