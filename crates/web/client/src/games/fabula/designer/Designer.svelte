<!-- @component Designs a foe. The rules advise, and the GM may save whatever they like. -->
<script lang="ts">
  import type { Draft } from "../../../editing/draft.svelte";
  import { shown } from "../../../editing/label";
  import Tick from "../../../editing/Tick.svelte";
  import { t } from "../../../reader/reader.svelte";
  import { liveQuery } from "../../../table/connection/query.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import type { Shelved } from "../../../wire";
  import type { Ability, Design } from "../../../wire/fabula";
  import DicePage from "../builder/DicePage.svelte";
  import GearPage from "../builder/GearPage.svelte";
  import SkillsPage from "../builder/SkillsPage.svelte";
  import Workbench from "../builder/Workbench.svelte";
  import { Plan } from "../consult.svelte";
  import Abilities from "../editor/Abilities.svelte";
  import Affinities from "../editor/Affinities.svelte";
  import { freshPartId } from "../editor/blanks";
  import Items from "../editor/Items.svelte";
  import Modifiers from "../editor/Modifiers.svelte";
  import FoeProfile from "./FoeProfile.svelte";
  import { packsOf } from "./foes";
  import Vulnerabilities from "./Vulnerabilities.svelte";

  const { draft, onclose }: { draft: Draft<Design>; onclose: () => void } = $props();

  const design = $derived(draft.value);
  const library = liveQuery<Shelved[]>(() => ({ type: "library" }));
  const packs = $derived(packsOf(library.current?.answer ?? []));
  const plan = new Plan("foe", () => ({ design, packs }));
  let ability = $state(-1);

  function write(blank: Ability) {
    ability = design.sheet.abilities.push(structuredClone(blank)) - 1;
  }

  // A skill names the attack that it improves by id, so a new one needs its id at once.
  $effect(() => {
    for (const own of design.sheet.abilities) own.id ??= freshPartId();
  });
</script>

<Workbench
  title={shown(design.sheet.name) || t("designer-title")}
  workings={plan.answer?.workings}
  {plan}
  finish={t("editor-save")}
  anytime
  {draft}
  {onclose}
>
  {#snippet children(page, workings)}
    {#if page === "profile" && plan.answer}
      <FoeProfile {design} plan={plan.answer} behind={plan.behind} />
    {:else if page === "dice"}
      <DicePage dice={workings.dice} onpick={(attributes) => (design.sheet.attributes = attributes)} />
    {:else if page === "attacks"}
      <p class="dim small">{t("designer-blanks-hint")}</p>
      <div class="wrap">
        {#each plan.answer?.blanks ?? [] as { label, ability } (label)}
          <button class="button" onclick={() => write(ability)}><Icon name="plus" />{label}</button>
        {/each}
      </div>
      <Abilities onSheet bind:abilities={design.sheet.abilities} bind:open={ability} />
    {:else if page === "skills"}
      <Vulnerabilities bind:sheet={design.sheet} />
      {#if plan.answer?.casts}<Tick label={t("designer-might")} bind:checked={design.casts_with_might} />{/if}
      <SkillsPage groups={workings.skills} bind:skills={design.skills} behind={plan.behind} start="npc" />
    {:else if page === "gear"}
      <GearPage {workings} bind:gear={design.gear} />
      <Items bind:items={design.sheet.items} />
    {:else}
      <details>
        <summary class="caption">{t("designer-beyond")}</summary>
        <div class="stack">
          <Affinities bind:sheet={design.sheet} />
          <Modifiers bind:modifiers={design.sheet.modifiers} />
        </div>
      </details>
    {/if}
  {/snippet}
</Workbench>

<style>
  summary {
    padding-block: 0.5rem;
    cursor: pointer;
  }
</style>
