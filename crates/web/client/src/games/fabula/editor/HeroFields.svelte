<script lang="ts">
  import Figure from "../../../editing/Figure.svelte";
  import Text from "../../../editing/Text.svelte";
  import { t } from "../../../reader/reader.svelte";
  import type { Hero } from "../../../wire/fabula";

  let { hero = $bindable() }: { hero: Hero } = $props();
</script>

<div class="fields">
  <Text label={t("editor-identity")} bind:value={hero.identity} />
  <Text label={t("editor-theme")} bind:value={hero.theme} />
  <Text label={t("editor-origin")} bind:value={hero.origin} />
</div>
<div class="fields">
  <Figure label="XP" bind:value={hero.xp} />
  <Figure label={t("editor-zenit")} max={999_999_999} bind:value={hero.zenit} />
</div>
