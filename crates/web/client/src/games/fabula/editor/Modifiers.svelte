<script lang="ts">
  import Rows from "../../../editing/Rows.svelte";
  import { t } from "../../../reader/reader.svelte";
  import type { Modifier } from "../../../wire/fabula";
  import { blankModifier } from "./blanks";
  import Choice from "./form/Choice.svelte";
  import Modelled from "./form/Modelled.svelte";
  import { named } from "./form/shape";

  let { modifiers = $bindable() }: { modifiers: Modifier[] } = $props();
</script>

<Modelled>
  <Rows bind:list={modifiers} add={t("editor-modifier")} blank={blankModifier}>
    {#snippet children(place)}<Choice schema={named("Modifier")} bind:value={place.value} />{/snippet}
  </Rows>
</Modelled>
