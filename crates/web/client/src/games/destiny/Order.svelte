<!-- @component The turn list. The GM moves someone earlier by tapping the arrow before their name. -->
<script lang="ts">
  import { t } from "../../reader/reader.svelte";
  import { useTable } from "../../table/connection/table.svelte";
  import type { Command, View } from "../../wire/destiny";

  const { game }: { game: View } = $props();

  const table = useTable();
  const fighters = $derived(game.order.flatMap((id) => game.characters.find((character) => character.id === id) ?? []));

  function centre(item: HTMLElement) {
    item.parentElement?.scrollTo({ left: item.offsetLeft - item.parentElement.clientWidth / 3 });
  }

  function swap(later: number) {
    const order = game.order.toSpliced(later - 1, 2, ...game.order.slice(later - 1, later + 1).reverse());
    void table.play({ type: "set_order", order } satisfies Command);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<ol class="row" tabindex="0" aria-label={t("df-order")}>
  {#each fighters as { id, name, side, acting, down }, index (id)}
    <li class="row" aria-current={acting} {@attach acting && centre}>
      {#if index > 0 && table.isGm}
        <button
          class="swap dim"
          title={t("df-earlier", { name })}
          aria-label={t("df-earlier", { name })}
          onclick={() => swap(index)}
        >
          ⇄
        </button>
      {/if}
      <span class={["small clip", side, { down }]}>{name}</span>
    </li>
  {/each}
</ol>

<style>
  ol,
  li {
    gap: 0.2rem;
  }

  ol {
    position: relative;
    max-width: 100%;
    overflow-x: auto;
    scrollbar-width: thin;
  }

  li {
    flex: none;
  }

  span {
    max-width: 10rem;
    padding: 0.1rem 0.55rem;
    border: 1px solid;
    border-radius: 1rem;
    color: var(--mp);
  }

  .foe {
    border-radius: 0.25rem;
    color: var(--foe);
  }

  .down {
    color: var(--dim);
    text-decoration: line-through;
  }

  [aria-current="true"] span {
    border-color: transparent;
    background: var(--gold-fill);
    color: var(--on-gold);
    font-weight: 700;
  }

  .swap {
    width: 1.75rem;
    height: var(--tap);
  }
</style>
