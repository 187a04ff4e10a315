<script lang="ts">
  import CardList from "../../../editing/CardList.svelte";
  import { t } from "../../../reader/reader.svelte";
  import type { Ability, AbilityKind } from "../../../wire/fabula";
  import { entryOf } from "../packs/contents";
  import SaveToPack from "../packs/SaveToPack.svelte";
  import AbilityFields from "./AbilityFields.svelte";
  import { blankAbility } from "./blanks";
  import { effectsSummary, facts, isTextOnly, usageSummary } from "./summary";
  import { useWords } from "./words";

  /** Abilities that are `onSheet` can be copied to a pack. Others belong to an item or a pack entry. */
  let {
    abilities = $bindable(),
    open = $bindable(-1),
    onSheet = false,
  }: { abilities: Ability[]; open?: number; onSheet?: boolean } = $props();

  const words = useWords();
  const blanks = $derived(
    words
      .list("AbilityKind")
      .map(({ value, label }) => ({ label, blank: () => blankAbility(value as AbilityKind, label) })),
  );

  function describe(ability: Ability) {
    const kind =
      ability.trigger === "action" ? words.say("AbilityKind", ability.kind) : words.say("Trigger", ability.trigger);
    return {
      detail: facts(kind, usageSummary(ability, words), effectsSummary(ability, words)),
      badge: isTextOnly(ability) ? t("editor-text-only") : undefined,
    };
  }
</script>

{#if onSheet}<p class="dim small">{t("editor-abilities-hint")}</p>{/if}
<CardList bind:list={abilities} bind:open {blanks} {describe}>
  {#snippet children(ref)}<AbilityFields bind:ability={ref.value} />{#if onSheet}<SaveToPack
        card={() => entryOf(ref.value)}
      />{/if}{/snippet}
</CardList>
