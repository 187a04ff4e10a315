<script lang="ts">
  import { t } from "../../../reader/reader.svelte";
  import type { Modifier } from "../../../wire/fabula";
  import { blankModifier } from "./blanks";
  import Rows from "../../../editing/Rows.svelte";
  import ModifierFields from "./ModifierFields.svelte";

  let { modifiers = $bindable() }: { modifiers: Modifier[] } = $props();
</script>

<Rows bind:list={modifiers} add={t("editor-modifier")} blank={blankModifier}>
  {#snippet children(place)}<ModifierFields bind:modifier={place.value} />{/snippet}
</Rows>
