<!-- @component What can be changed for a trial. It changes no sheet at the table or in the library. -->
<script lang="ts">
  import { shown } from "../../../editing/label";
  import { parseWhole } from "../../../offers/draft";
  import { reader, t } from "../../../reader/reader.svelte";
  import { liveQuery } from "../../../table/query.svelte";
  import type { Glossary } from "../../../wire";
  import type { Character, Rank, Tactics } from "../../../wire/fabula";
  import type { Version } from "./version.svelte";

  const { version }: { version: Version } = $props();

  const RUNS = [1_000, 10_000, 100_000];
  const glossary = liveQuery<Glossary>(() => ({ type: "glossary" }));
  const { lineup, plan } = $derived(version.request);

  function changeFoe(place: number, edit: (foe: Character) => void) {
    version.change(({ lineup }) => lineup.foes.slice(place, place + 1).forEach(edit));
  }

  function setLevel(place: number, typed: string) {
    const level = parseWhole(typed);
    if (level) changeFoe(place, ({ sheet }) => (sheet.level = level));
  }

  function setRank(place: number, rank: Rank) {
    changeFoe(place, ({ sheet }) => "foe" in sheet.role && (sheet.role.foe.rank = rank));
  }
</script>

<ul class="stack">
  {#each lineup.foes as foe, place (place)}
    {const { name, level, role } = $derived(foe.sheet)}
    <li class="wrap" data-foe={shown(name)}>
      <span class="who name clip">{shown(name)}</span>
      <span class="dim small" aria-hidden="true">{t("sim-level")}</span>
      <input
        inputmode="numeric"
        maxlength="2"
        aria-label={t("sim-level")}
        value={level}
        onchange={({ currentTarget }) => setLevel(place, currentTarget.value)}
      />
      <select
        aria-label={t("sim-rank")}
        value={"foe" in role && role.foe.rank}
        onchange={({ currentTarget }) => setRank(place, currentTarget.value as Rank)}
      >
        {#each glossary.current?.answer?.Rank ?? [] as { value, label } (value)}<option {value}>{label}</option>{/each}
      </select>
      <button
        class="button small"
        onclick={() => version.change(({ lineup }) => lineup.foes.splice(place, 0, structuredClone(foe)))}
      >
        {t("sim-one-more")}
      </button>
      <button
        class="button small"
        disabled={lineup.foes.length === 1}
        onclick={() => version.change(({ lineup }) => lineup.foes.splice(place, 1))}
      >
        {t("sim-without")}
      </button>
    </li>
  {/each}
</ul>

<div class="switches wrap">
  {#each [["studied", t("sim-studied")], ["rested", t("sim-rested")]] as const as [field, label] (field)}
    <label class="switch">
      <input
        type="checkbox"
        checked={lineup[field]}
        onchange={({ currentTarget }) => version.change(({ lineup }) => (lineup[field] = currentTarget.checked))}
      />
      {label}
    </label>
  {/each}
</div>

<div class="wrap">
  <select
    aria-label={t("sim-tactics")}
    value={plan.tactics}
    onchange={({ currentTarget }) => version.change(({ plan }) => (plan.tactics = currentTarget.value as Tactics))}
  >
    <option value="smart">{t("sim-smart")}</option>
    <option value="basic">{t("sim-basic")}</option>
  </select>
  <select
    aria-label={t("sim-size")}
    value={plan.runs}
    onchange={({ currentTarget }) => version.change(({ plan }) => (plan.runs = Number(currentTarget.value)))}
  >
    {#each RUNS as runs (runs)}
      <option value={runs}>{t("sim-fights", { count: runs.toLocaleString(reader.lang) })}</option>
    {/each}
  </select>
</div>

<style>
  .who {
    flex: 1 1 100%;
  }

  li input {
    width: 3.25rem;
    text-align: center;
  }

  li select {
    flex: 1 1 12rem;
  }

  .switches {
    gap: 0 1rem;
  }
</style>
