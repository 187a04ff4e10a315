<!-- @component The button that opens the hero builder. It opens by itself for a player who was in it before a refresh. -->
<script lang="ts">
  import { recall, remember } from "../../../reader/memory";
  import { t } from "../../../reader/reader.svelte";
  import { useTable } from "../../../table/table.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import HeroBuilder from "./HeroBuilder.svelte";

  const table = useTable();
  const key = `making.${table.id}`;
  let open = $state(!table.isGm && !!recall(key));

  function show(shown: boolean) {
    open = shown;
    if (!table.isGm) remember(key, shown ? "yes" : undefined);
  }
</script>

<button class={["button", { gold: !table.isGm }]} data-new-hero onclick={() => show(true)}>
  <Icon name="plus" />{t("builder-title")}
</button>
{#if open}<HeroBuilder onclose={() => show(false)} />{/if}
