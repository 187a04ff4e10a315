<!-- @component What comes before anyone's actions: open checks, questions, opportunities and the obvious next step. -->
<script lang="ts">
  import Answers from "../../offers/Answers.svelte";
  import MenuButton from "../../offers/MenuButton.svelte";
  import { menuOf } from "../../offers/menus";
  import Prompt from "../../offers/Prompt.svelte";
  import { t } from "../../reader/reader.svelte";
  import { useTable } from "../../table/connection/table.svelte";
  import { wide } from "../../ui/screen";
  import type { View } from "../../wire/fabula";

  interface Props {
    game: View;
    /** Whether this component holds the screen's gold button. */
    gold?: boolean;
  }

  const { game, gold = true }: Props = $props();

  const table = useTable();
  /** Whether no player is connected, so that the GM answers every prompt. */
  const alone = $derived(table.view?.desk?.seats.every(({ connected }) => !connected) ?? false);
  const prompts = $derived(game.prompts.toSorted((a, b) => Number(b.yours) - Number(a.yours)));
  // A phone shows only the opportunities that this seat can spend.
  const opportunities = $derived(game.opportunities.filter(({ offers }) => wide.current || offers.length > 0));
</script>

{#each prompts as prompt, index (prompt.key)}<Prompt
    {prompt}
    asked={prompt.yours || (alone && index === 0)}
    gold={gold && index === 0}
  />{/each}

{#each opportunities as { id, title, offers, shortcuts } (id)}
  <div class="opportunity wrap" data-opportunity={id}>
    <span class="grow">✦ {title}</span>
    {#each shortcuts as offer (offer.key)}<MenuButton menu={menuOf(offer)} />{/each}
    {#if offers.length > 0}
      <MenuButton
        menu={{ key: "spend", label: t("fabula-spend"), likely: true, offers }}
        scope="opportunity {id}"
        {title}
      />
    {/if}
  </div>
{/each}

{#if game.next.length > 0}
  <section class="next panel stack" data-next>
    <Answers offers={game.next} scope="next" gold={gold && prompts.length === 0} comparing />
  </section>
{/if}

<style>
  .opportunity {
    padding: 0.25rem 0.25rem 0.25rem 0.7rem;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--gold-fill) 12%, var(--panel));
  }

  .opportunity > span {
    color: var(--gold);
    font-weight: 600;
  }

  .next {
    --surface: var(--panel);
  }
</style>
