<script lang="ts">
  import RowList from "../../../editing/RowList.svelte";
  import { t } from "../../../reader/reader.svelte";
  import type { Modifier } from "../../../wire/fabula";
  import { blankModifier } from "./blanks";
  import Choice from "./form/Choice.svelte";
  import { named } from "./form/shape";
  import WithSchema from "./form/WithSchema.svelte";

  let { modifiers = $bindable() }: { modifiers: Modifier[] } = $props();
</script>

<WithSchema>
  <RowList bind:list={modifiers} add={t("editor-modifier")} blank={blankModifier}>
    {#snippet children(ref)}<Choice schema={named("Modifier")} bind:value={ref.value} />{/snippet}
  </RowList>
</WithSchema>
