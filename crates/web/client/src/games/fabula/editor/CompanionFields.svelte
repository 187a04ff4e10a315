<!-- @component What a companion's numbers come from. -->
<script lang="ts">
  import Figure from "../../../editing/Figure.svelte";
  import { t } from "../../../reader/reader.svelte";
  import type { Companion } from "../../../wire/fabula";

  let { companion = $bindable() }: { companion: Companion } = $props();
</script>

<Figure label={t("editor-skill-level")} min={1} max={99} bind:value={companion.skill_level} />
<Figure label={t("editor-owner-level")} min={1} max={99} bind:value={companion.owner_level} />
