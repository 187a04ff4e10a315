<script lang="ts">
  import { t } from "../../../reader/reader.svelte";
  import type { Ability, AbilityKind } from "../../../wire/fabula";
  import AbilityFields from "./AbilityFields.svelte";
  import { blankAbility } from "./blanks";
  import Cards from "../../../editing/Cards.svelte";
  import { effectsSummary, facts, isTextOnly, usageSummary } from "./summary";
  import { useWords } from "./words";

  let { abilities = $bindable(), open = $bindable() }: { abilities: Ability[]; open: number } = $props();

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

<p class="dim small">{t("editor-abilities-hint")}</p>
<Cards bind:list={abilities} bind:open {blanks} {describe}>
  {#snippet children(place)}<AbilityFields bind:ability={place.value} />{/snippet}
</Cards>
