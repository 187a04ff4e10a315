<!-- @component Makes a hero. Nothing reaches the table until the last page's button is tapped. -->
<script lang="ts">
  import Tick from "../../../editing/Tick.svelte";
  import Whole from "../../../editing/Whole.svelte";
  import { t } from "../../../reader/reader.svelte";
  import { useTable } from "../../../table/table.svelte";
  import type { Command, HeroDraft } from "../../../wire/fabula";
  import { Plan } from "../consult.svelte";
  import DicePage from "./DicePage.svelte";
  import GearPage from "./GearPage.svelte";
  import HeroProfile from "./HeroProfile.svelte";
  import { Kept } from "../kept.svelte";
  import SkillsPage from "./SkillsPage.svelte";
  import Workbench from "./Workbench.svelte";

  const { onclose }: { onclose: () => void } = $props();

  const table = useTable();
  const kept = new Kept<HeroDraft>("hero", {
    name: "",
    identity: "",
    theme: "",
    origin: "",
    text: "",
    veteran: null,
    attributes: { dex: 8, ins: 8, mig: 8, wlp: 8 },
    skills: [],
    gear: [],
  });
  let draft = $state(kept.value);
  const plan = new Plan("hero", () => draft);
  let faces: [number, number] | null = $state(null);
</script>

<Workbench
  title={t("builder-title")}
  workings={plan.answer?.workings}
  {plan}
  finish={t("builder-join")}
  send={(waive) => table.send({ type: "create_hero", draft, faces } satisfies Command, waive)}
  forget={() => kept.forget()}
  {onclose}
>
  {#snippet children(page, workings)}
    {#if plan.answer?.trimmed}
      {const { skills, gear } = $derived(plan.answer.trimmed)}
      <p role="alert">{t("builder-pack-closed")}</p>
      <button class="button" onclick={() => Object.assign(draft, { skills, gear })}>{t("builder-trim")}</button>
    {:else if page === "profile" && plan.answer}
      <HeroProfile bind:draft plan={plan.answer} />
    {:else if page === "dice"}
      <DicePage dice={workings.dice} onpick={(attributes) => (draft.attributes = attributes)} />
    {:else if page === "skills"}
      <p class="dim small">{t("builder-skills-hint")}</p>
      <SkillsPage groups={workings.skills} bind:skills={draft.skills} behind={plan.behind} />
    {:else if page === "gear"}
      <GearPage {workings} bind:gear={draft.gear} />
    {:else if plan.answer?.savings}
      <p class="small">{plan.answer.savings}</p>
      <Tick label={t("builder-real-dice")} bind:checked={() => !!faces, (real) => (faces = real ? [1, 1] : null)} />
      {#if faces}
        <div class="wrap">
          <Whole label={t("builder-face", { place: 1 })} min={1} max={6} bind:value={faces[0]} />
          <Whole label={t("builder-face", { place: 2 })} min={1} max={6} bind:value={faces[1]} />
        </div>
      {/if}
    {/if}
  {/snippet}
</Workbench>
