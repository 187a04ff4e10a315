<script lang="ts">
  import Cards from "../../../editing/Cards.svelte";
  import { t } from "../../../reader/reader.svelte";
  import type { Item } from "../../../wire/fabula";
  import KeepInPack from "../packs/KeepInPack.svelte";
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

<Cards
  bind:list={items}
  blanks={[{ label: t("editor-new-item"), blank: () => blankItem(t("editor-new-item")) }]}
  {describe}
>
  {#snippet children(place)}<ItemFields bind:item={place.value} /><KeepInPack
      card={() => ({ ...place.value, id: undefined, slot: null, shelf: "items" })}
    />{/snippet}
</Cards>
