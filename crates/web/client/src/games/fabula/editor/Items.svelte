<script lang="ts">
  import CardList from "../../../editing/CardList.svelte";
  import { t } from "../../../reader/reader.svelte";
  import type { Item } from "../../../wire/fabula";
  import SaveToPack from "../packs/SaveToPack.svelte";
  import { blankItem, gears } from "./blanks";
  import ItemFields from "./ItemFields.svelte";
  import { effectsSummary, facts, usageSummary } from "./summary";
  import { useWords } from "./words";

  let { items = $bindable() }: { items: Item[] } = $props();

  const words = useWords();

  function describe({ name, gear, slot }: Item) {
    const attack =
      gear.type === "weapon" && facts(usageSummary(gear.attack, words), effectsSummary(gear.attack, words));
    return {
      detail: facts(gears(name)[gear.type].label, attack),
      badge: slot ? words.say("EquipSlot", slot) : undefined,
    };
  }
</script>

<CardList
  bind:list={items}
  blanks={[{ label: t("editor-new-item"), blank: () => blankItem(t("editor-new-item")) }]}
  {describe}
>
  {#snippet children(ref)}<ItemFields bind:item={ref.value} /><SaveToPack
      card={() => ({ ...ref.value, id: undefined, slot: null, shelf: "items" })}
    />{/snippet}
</CardList>
