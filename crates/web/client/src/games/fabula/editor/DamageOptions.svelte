<!-- @component The fields of a damage effect, apart from its amount. -->
<script lang="ts">
  import Checkbox from "../../../editing/Checkbox.svelte";
  import Select from "../../../editing/Select.svelte";
  import { t } from "../../../reader/reader.svelte";
  import type { Damage } from "./blanks";
  import { useWords } from "./words";

  let { damage = $bindable() }: { damage: Damage } = $props();

  const words = useWords();
  const types = $derived([...words.list("DamageType"), { value: null, label: t("editor-untyped") }]);
</script>

<Select label={t("editor-damage-type")} options={types} bind:value={damage.damage_type} />
<Checkbox label={t("editor-high-roll")} bind:checked={damage.high_roll} />
<Checkbox label={t("editor-ignores-resistance")} bind:checked={damage.ignores_resistance} />
