<!-- @component What a companion's numbers come from. -->
<script lang="ts">
  import Figure from "../../../editing/Figure.svelte";
  import { t } from "../../../reader/reader.svelte";
  import type { Companion } from "../../../wire/fabula";
  import CreaturePick from "./CreaturePick.svelte";

  let { companion = $bindable() }: { companion: Companion } = $props();
</script>

<CreaturePick
  label={t("editor-owner")}
  heroesOnly
  value={companion.owner}
  onpick={(hero) => (companion.owner = hero?.id)}
/>
{#if companion.owner === undefined}
  <Figure label={t("editor-skill-level")} min={1} max={99} bind:value={companion.skill_level} />
  <Figure label={t("editor-owner-level")} min={1} max={99} bind:value={companion.owner_level} />
{:else}
  <p class="dim small">{t("editor-owner-hint")}</p>
{/if}
