<script lang="ts">
  import Cards from "../../../editing/Cards.svelte";
  import Chips from "../../../editing/Chips.svelte";
  import Figure from "../../../editing/Figure.svelte";
  import Text from "../../../editing/Text.svelte";
  import { t } from "../../../reader/reader.svelte";
  import type { Class } from "../../../wire/fabula";
  import { MOST } from "./form/shape";
  import { useWords } from "./words";

  let { classes = $bindable() }: { classes: Class[] } = $props();

  const words = useWords();
  const blank = (): Class => ({
    key: null,
    name: t("editor-class"),
    level: 1,
    hp: 0,
    mp: 0,
    ip: 0,
    martial: [],
    modifiers: [],
  });
  const describe = ({ level }: Class) => ({ detail: t("editor-level-count", { level }) });
</script>

<Cards bind:list={classes} blanks={[{ label: t("editor-class"), blank }]} {describe}>
  {#snippet children(place)}
    <div class="fields">
      <Text label={t("editor-name")} bind:value={place.value.name} />
      <Figure label={t("editor-level")} max={99} bind:value={place.value.level} />
    </div>
    <div class="fields">
      {#each ["hp", "mp", "ip"] as const as pool (pool)}
        {const label = $derived(t("editor-benefit", { pool: words.say("Pool", pool) }))}
        <Figure {label} min={-MOST} bind:value={place.value[pool]} />
      {/each}
    </div>
    <Chips label={t("editor-may-equip")} words={words.list("Martial")} bind:picked={place.value.martial} />
  {/snippet}
</Cards>
