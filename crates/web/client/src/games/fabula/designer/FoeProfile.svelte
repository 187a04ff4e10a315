<!-- @component A foe's name, species, level, rank and Traits. -->
<script lang="ts">
  import Labelled from "../../../editing/Labelled.svelte";
  import TextField from "../../../editing/TextField.svelte";
  import { t } from "../../../reader/reader.svelte";
  import { useTable } from "../../../table/connection/table.svelte";
  import type { DamageType, Design, FoePlan, Scale, Species } from "../../../wire/fabula";
  import FoeRole from "../editor/FoeRole.svelte";
  import { useWords } from "../editor/words";
  import { rescaled } from "./foes";
  import RescaleOptions from "./RescaleOptions.svelte";

  const { design, plan, behind }: { design: Design; plan: FoePlan; behind: boolean } = $props();

  const table = useTable();
  const words = useWords();

  async function rescale(scale: Scale) {
    const sheet = behind ? undefined : (await rescaled(table, plan.character, scale))?.sheet;
    if (sheet) Object.assign(design.sheet, { level: sheet.level, attributes: sheet.attributes, role: sheet.role });
  }

  function toggle(type: DamageType, picked: DamageType[]) {
    design.innate = picked.includes(type) ? picked.filter((held) => held !== type) : [...design.innate, type];
  }
</script>

<div class="row"><TextField label={t("editor-name")} bind:value={design.sheet.name} /></div>
{#if "foe" in design.sheet.role}
  {const foe = $derived(design.sheet.role.foe)}
  <Labelled label={t("editor-species")}>
    {#each words.list("Species") as { value, label } (value)}
      <button class="button" aria-pressed={foe.species === value} onclick={() => (foe.species = value as Species)}>
        {label}
      </button>
    {/each}
  </Labelled>
  <p class="dim small">{plan.nature}</p>
  {#if plan.innate}
    {const { title, among, picked } = $derived(plan.innate)}
    <Labelled label={title}>
      {#each among as type (type)}
        <button class="button" aria-pressed={picked.includes(type)} onclick={() => toggle(type, picked)}>
          {words.say("DamageType", type)}
        </button>
      {/each}
    </Labelled>
  {/if}

  <RescaleOptions character={plan.character} onpick={rescale} />
  <FoeRole bind:foe={design.sheet.role.foe} />
{/if}
<TextField label={t("editor-description")} long bind:value={design.sheet.text} />
