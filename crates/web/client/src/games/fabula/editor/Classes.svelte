<script lang="ts">
  import CardList from "../../../editing/CardList.svelte";
  import Chips from "../../../editing/Chips.svelte";
  import IntegerField from "../../../editing/IntegerField.svelte";
  import TextField from "../../../editing/TextField.svelte";
  import { t } from "../../../reader/reader.svelte";
  import type { Class } from "../../../wire/fabula";
  import { MAX_AMOUNT } from "./form/shape";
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

<CardList bind:list={classes} blanks={[{ label: t("editor-class"), blank }]} {describe}>
  {#snippet children(ref)}
    <div class="fields">
      <TextField label={t("editor-name")} bind:value={ref.value.name} />
      <IntegerField label={t("editor-level")} max={99} bind:value={ref.value.level} />
    </div>
    <div class="fields">
      {#each ["hp", "mp", "ip"] as const as pool (pool)}
        {const label = $derived(t("editor-benefit", { pool: words.say("Pool", pool) }))}
        <IntegerField {label} min={-MAX_AMOUNT} bind:value={ref.value[pool]} />
      {/each}
    </div>
    <Chips label={t("editor-may-equip")} words={words.list("Martial")} bind:picked={ref.value.martial} />
  {/snippet}
</CardList>
