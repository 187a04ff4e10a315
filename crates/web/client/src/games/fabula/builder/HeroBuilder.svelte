<!-- @component Makes a hero. Nothing reaches the table until the last page's button is tapped. -->
<script lang="ts">
  import type { Draft } from "../../../editing/draft.svelte";
  import Tick from "../../../editing/Tick.svelte";
  import Whole from "../../../editing/Whole.svelte";
  import { t } from "../../../reader/reader.svelte";
  import type { HeroDraft } from "../../../wire/fabula";
  import { Plan } from "../consult.svelte";
  import DicePage from "./DicePage.svelte";
  import GearPage from "./GearPage.svelte";
  import HeroProfile from "./HeroProfile.svelte";
  import SkillsPage from "./SkillsPage.svelte";
  import Workbench from "./Workbench.svelte";

  interface Props {
    /** `faces` are those of real dice, rolled for the hero's money. */
    draft: Draft<{ hero: HeroDraft; faces: [number, number] | null }>;
    onclose: () => void;
  }

  const { draft, onclose }: Props = $props();

  const work = $derived(draft.value);
  const plan = new Plan("hero", () => work.hero);
</script>

<Workbench
  title={t("builder-title")}
  workings={plan.answer?.workings}
  {plan}
  finish={t("builder-join")}
  {draft}
  {onclose}
>
  {#snippet children(page, workings)}
    {#if plan.answer?.trimmed}
      {const { skills, gear } = $derived(plan.answer.trimmed)}
      <p role="alert">{t("builder-pack-closed")}</p>
      <button class="button" onclick={() => Object.assign(work.hero, { skills, gear })}>{t("builder-trim")}</button>
    {:else if page === "profile" && plan.answer}
      <HeroProfile bind:draft={work.hero} plan={plan.answer} />
    {:else if page === "dice"}
      <DicePage dice={workings.dice} onpick={(attributes) => (work.hero.attributes = attributes)} />
    {:else if page === "skills"}
      <p class="dim small">{t("builder-skills-hint")}</p>
      <SkillsPage groups={workings.skills} bind:skills={work.hero.skills} behind={plan.behind} />
    {:else if page === "gear"}
      <GearPage {workings} bind:gear={work.hero.gear} />
    {:else if plan.answer?.savings}
      <p class="small">{plan.answer.savings}</p>
      <Tick
        label={t("builder-real-dice")}
        bind:checked={() => !!work.faces, (real) => (work.faces = real ? [1, 1] : null)}
      />
      {#if work.faces}
        <div class="wrap">
          <Whole label={t("builder-face", { place: 1 })} min={1} max={6} bind:value={work.faces[0]} />
          <Whole label={t("builder-face", { place: 2 })} min={1} max={6} bind:value={work.faces[1]} />
        </div>
      {/if}
    {/if}
  {/snippet}
</Workbench>
