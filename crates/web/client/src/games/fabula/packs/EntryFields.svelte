<!-- @component A skill or a spell of a pack: what it does, and then who can learn it. -->
<script lang="ts">
  import Chips from "../../../editing/Chips.svelte";
  import Collapsible from "../../../editing/Collapsible.svelte";
  import IntegerField from "../../../editing/IntegerField.svelte";
  import Labelled from "../../../editing/Labelled.svelte";
  import Select from "../../../editing/Select.svelte";
  import TextField from "../../../editing/TextField.svelte";
  import { t } from "../../../reader/reader.svelte";
  import type { Word } from "../../../wire";
  import type { Ability, Entry, Shelf } from "../../../wire/fabula";
  import Abilities from "../editor/Abilities.svelte";
  import AbilityFields from "../editor/AbilityFields.svelte";
  import Record from "../editor/form/Record.svelte";
  import { facts } from "../editor/summary";
  import { useWords } from "../editor/words";

  let { entry = $bindable(), classes, shelf }: { entry: Entry; classes: Word[]; shelf: Shelf } = $props();

  const words = useWords();
  const DRAWN = ["name", "text", "class", "max_level", "mastery", "abilities"];
  const others = $derived(entry.abilities.slice(1));
  const setOthers = (rest: Ability[]) => (entry.abilities = [...entry.abilities.slice(0, 1), ...rest]);
  const learning = $derived(facts(classes.find(({ value }) => value === entry.class)?.label, `SL ${entry.max_level}`));
</script>

<div class="fields"><TextField label={t("editor-name")} bind:value={entry.name} /></div>
<TextField label={t("editor-text")} long bind:value={entry.text} />
{#if entry.abilities[0]}<AbilityFields within="entry" bind:ability={entry.abilities[0]} />{/if}
<div>
  <Collapsible title={t("packs-learning")} detail={learning}>
    <div class="fields">
      <Labelled label={t("editor-class")}>
        <Select
          label={t("editor-class")}
          options={[{ value: null, label: "—" }, ...classes]}
          bind:value={entry.class}
        />
      </Labelled>
      <IntegerField label={t("form-field-max-level")} min={1} max={99} bind:value={entry.max_level} />
    </div>
    {#if shelf === "spells"}<p class="dim small">{t("packs-spell-class")}</p>{/if}
    {#if shelf === "heroic_skills" || entry.mastery.length > 0}
      <Chips label={t("form-field-mastery")} words={classes} bind:picked={entry.mastery} />
    {/if}
    <div class="fields"><Record schema={words.record("Entry")} except={DRAWN} bind:value={entry} /></div>
  </Collapsible>
  <Collapsible title={t("packs-more-abilities")} detail={String(others.length)}>
    <Abilities bind:abilities={() => others, setOthers} />
  </Collapsible>
</div>
