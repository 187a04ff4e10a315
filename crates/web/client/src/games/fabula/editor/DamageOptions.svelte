<!-- @component All of a damage effect but its amount. -->
<script lang="ts">
  import Pick from "../../../editing/Pick.svelte";
  import Tick from "../../../editing/Tick.svelte";
  import { t } from "../../../reader/reader.svelte";
  import type { Damage } from "./blanks";
  import { useWords } from "./words";

  let { damage = $bindable() }: { damage: Damage } = $props();

  const words = useWords();
  const types = $derived([...words.list("DamageType"), { value: null, label: t("editor-untyped") }]);
</script>

<Pick label={t("editor-damage-type")} options={types} bind:value={damage.damage_type} />
<Tick label={t("editor-high-roll")} bind:checked={damage.high_roll} />
<Tick label={t("editor-ignores-resistance")} bind:checked={damage.ignores_resistance} />
