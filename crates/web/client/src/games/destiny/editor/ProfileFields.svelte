<script lang="ts">
  import Cards from "../../../editing/Cards.svelte";
  import Chips from "../../../editing/Chips.svelte";
  import Figure from "../../../editing/Figure.svelte";
  import Fold from "../../../editing/Fold.svelte";
  import { shown } from "../../../editing/label";
  import Labelled from "../../../editing/Labelled.svelte";
  import Pick from "../../../editing/Pick.svelte";
  import Rows from "../../../editing/Rows.svelte";
  import Text from "../../../editing/Text.svelte";
  import { t } from "../../../reader/reader.svelte";
  import type { Glossary } from "../../../wire";
  import type { Attribute, ItemKind, Profile } from "../../../wire/destiny";
  import { blankAffinity, blankDestiny, blankItem, blankSkill } from "./blanks";
  import ItemFields from "./ItemFields.svelte";
  import SkillFields from "./SkillFields.svelte";

  let {
    profile = $bindable(),
    words,
    locked,
    begun,
    shelved,
  }: { profile: Profile; words: Glossary; locked: boolean; begun: boolean; shelved: boolean } = $props();

  const say = (list: string, value: string) => words[list]?.find((word) => word.value === value)?.label ?? "";
  const attributes = $derived(
    words.attribute?.map(({ value, label }) => ({ attribute: value as Attribute, label })) ?? [],
  );
  const items = $derived(
    words.item?.map(({ value, label }) => ({ label, blank: () => blankItem(value as ItemKind) })) ?? [],
  );
</script>

<div class="fields">
  <Text label={t("editor-name")} bind:value={profile.name} />
  <Text label={t("df-concept")} bind:value={profile.concept} />
</div>
<div class="fields">
  <Figure label={t("df-max-hp")} min={1} bind:value={profile.max_hp} />
  <Figure label={t("df-max-mp")} bind:value={profile.max_mp} />
  <Figure label={t("df-evasion")} bind:value={profile.evasion} />
  <Figure label={t("df-own-armour")} bind:value={profile.armour} />
  {#if !begun}<Figure label={t("df-starting-fate")} bind:value={profile.starting_fate} />{/if}
</div>

{#if locked}
  <p class="dim small">{t("df-locked")}</p>
{:else}
  <Fold title={t("df-attributes")} open={!begun && !shelved}>
    <div class="fields">
      {#each attributes as { attribute, label } (attribute)}<Figure
          {label}
          bind:value={profile.attributes[attribute]}
        />{/each}
    </div>
  </Fold>
  <Fold title={t("df-growth")}>
    <div class="fields">
      <Figure label={t("editor-level")} bind:value={profile.level} />
      <Figure label={t("df-stage")} min={1} max={4} bind:value={profile.stage} />
    </div>
    <Chips label={t("df-schools")} words={words.school ?? []} bind:picked={profile.schools} />
  </Fold>
{/if}

<Fold title={t("df-skills")} detail={profile.skills.map(({ name }) => shown(name)).join(" · ")}>
  <Cards
    bind:list={profile.skills}
    blanks={locked ? [] : [{ label: t("df-skill"), blank: blankSkill }]}
    describe={({ effect, attribute }) => ({ detail: say("attribute", attribute), badge: say("effect", effect) })}
  >
    {#snippet children(place)}<SkillFields bind:skill={place.value} {words} {locked} />{/snippet}
  </Cards>
</Fold>
<Fold title={t("df-items")} detail={profile.items.map(({ name }) => shown(name)).join(" · ")}>
  <Cards bind:list={profile.items} blanks={items} describe={({ kind }) => ({ detail: say("item", kind) })}>
    {#snippet children(place)}<ItemFields bind:item={place.value} />{/snippet}
  </Cards>
</Fold>
{#if shelved}
  <Fold title={t("df-destinies")} detail={profile.starting_destinies.map(({ subject }) => shown(subject)).join(" · ")}>
    <Rows bind:list={profile.starting_destinies} add={t("df-destiny")} blank={blankDestiny}>
      {#snippet children(place)}
        <Labelled label={t("df-kind")}>
          <Pick label={t("df-kind")} options={words.kind ?? []} bind:value={place.value.kind} />
        </Labelled>
        <Text label={t("df-subject")} bind:value={place.value.subject} />
        <Figure label={t("df-value")} min={1} bind:value={place.value.value} />
      {/snippet}
    </Rows>
  </Fold>
{/if}
<Fold title={t("df-defences")}>
  <div class="fields">
    <Figure label={t("df-defence")} bind:value={profile.defence} />
    <Figure label={t("df-defence-points")} bind:value={profile.defence_points} />
  </div>
  <Rows bind:list={profile.affinities} add={t("df-affinity")} blank={blankAffinity}>
    {#snippet children(place)}
      <Text label={t("df-element")} bind:value={place.value.element} />
      <Labelled label={t("df-affinity")}>
        <Pick label={t("df-affinity")} options={words.affinity ?? []} bind:value={place.value.affinity} />
      </Labelled>
    {/snippet}
  </Rows>
</Fold>
{#if !locked}
  <Fold title={t("df-bonuses")} detail={t("df-bonuses-hint")}>
    <div class="fields">
      {#each attributes as { attribute, label } (attribute)}<Figure
          {label}
          optional
          bind:value={profile.bonuses[attribute]}
        />{/each}
    </div>
  </Fold>
{/if}
<Fold title={t("df-notes")}><Text label={t("df-notes-hint")} long bind:value={profile.notes} /></Fold>

<style>
  .fields,
  p {
    margin-bottom: 0.6rem;
  }
</style>
