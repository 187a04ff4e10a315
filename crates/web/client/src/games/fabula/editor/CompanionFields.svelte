<!-- @component The fields from which a companion's statistics are derived. -->
<script lang="ts">
  import IntegerField from "../../../editing/IntegerField.svelte";
  import { t } from "../../../reader/reader.svelte";
  import type { Companion } from "../../../wire/fabula";
  import CreatureSelect from "./CreatureSelect.svelte";

  let { companion = $bindable() }: { companion: Companion } = $props();
</script>

<CreatureSelect
  label={t("editor-owner")}
  heroesOnly
  value={companion.owner}
  onpick={(hero) => (companion.owner = hero?.id)}
/>
{#if companion.owner === undefined}
  <IntegerField label={t("editor-skill-level")} min={1} max={99} bind:value={companion.skill_level} />
  <IntegerField label={t("editor-owner-level")} min={1} max={99} bind:value={companion.owner_level} />
{:else}
  <p class="dim small">{t("editor-owner-hint")}</p>
{/if}
