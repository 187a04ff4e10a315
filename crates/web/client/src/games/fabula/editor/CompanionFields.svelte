<!-- @component What a companion's numbers come from. -->
<script lang="ts">
  import Labelled from "../../../editing/Labelled.svelte";
  import Whole from "../../../editing/Whole.svelte";
  import { t } from "../../../reader/reader.svelte";
  import type { Companion } from "../../../wire/fabula";

  let { companion = $bindable() }: { companion: Companion } = $props();
</script>

<Labelled label={t("editor-skill-level")}>
  <Whole label={t("editor-skill-level")} min={1} max={99} bind:value={companion.skill_level} />
</Labelled>
<Labelled label={t("editor-owner-level")}>
  <Whole label={t("editor-owner-level")} min={1} max={99} bind:value={companion.owner_level} />
</Labelled>
