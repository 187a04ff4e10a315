<script lang="ts">
  import Figure from "../../../editing/Figure.svelte";
  import Text from "../../../editing/Text.svelte";
  import Tick from "../../../editing/Tick.svelte";
  import { t } from "../../../reader/reader.svelte";
  import type { Item } from "../../../wire/destiny";

  let { item = $bindable() }: { item: Item } = $props();
</script>

<div class="fields">
  <Text label={t("editor-name")} bind:value={item.name} />
  {#if item.kind === "armour"}
    <Figure label={t("df-armour")} bind:value={item.armour} />
  {:else}
    <Figure label={t("df-modifier")} min={-999} bind:value={item.modifier} />
    <Figure label={t("df-power-fixed")} min={-999} bind:value={item.power} />
  {/if}
  {#if item.kind === "weapon"}
    <Figure
      label={t("df-full-auto")}
      min={-999}
      optional
      bind:value={() => item.full_auto ?? undefined, (modifier) => (item.full_auto = modifier ?? null)}
    />
  {/if}
</div>
<Tick label={t("df-ready")} bind:checked={item.ready} />
