<!-- @component A table's tabs: along the foot of a phone, and in the header of a wide screen. -->
<script lang="ts" module>
  import type { IconName } from "../../ui/Icon.svelte";

  export interface Tab {
    id: string;
    label: string;
    icon: IconName;
  }
</script>

<script lang="ts">
  import { t } from "../../reader/reader.svelte";
  import Icon from "../../ui/Icon.svelte";

  interface Props {
    /** The first tab is the one where the game is played. */
    tabs: Tab[];
    open: string;
    /** Whether the table is waiting on this seat, which puts a dot on the first tab. */
    yourMove: boolean;
    /** Highlights the whole first tab in place of the dot, for a player. */
    alerting: boolean;
    onopen: (tab: string) => void;
  }

  const { tabs, open, yourMove, alerting, onopen }: Props = $props();

  /** How many tabs a small laptop's header holds with each icon beside its label. */
  const MAX_INLINE_TABS = 4;
</script>

<nav class={{ many: tabs.length > MAX_INLINE_TABS }}>
  {#each tabs as { id, label, icon }, index (id)}
    {const calling = $derived(index === 0 && alerting)}
    <button
      class={{ calling }}
      aria-current={id === open ? "page" : undefined}
      data-tab={id}
      onclick={() => onopen(id)}
    >
      <Icon name={icon} />{calling ? t("your-move") : label}
      {#if index === 0 && yourMove && !alerting && id !== open}<i><span class="spoken">{t("your-move")}</span></i>{/if}
    </button>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex: none;
    padding-bottom: env(safe-area-inset-bottom);
    border-top: 1px solid var(--line);
    background: var(--panel);
  }

  nav button {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    min-height: 50px;
    color: var(--dim);
    font-size: 0.75rem;
    white-space: nowrap;
  }

  nav button :global(svg) {
    font-size: 1rem;
  }

  nav [aria-current] {
    color: var(--gold);
    font-weight: 700;
  }

  nav button:focus-visible {
    outline-offset: -3px;
  }

  nav .calling {
    background: color-mix(in srgb, var(--gold-fill) 16%, var(--panel));
    color: var(--gold);
    font-weight: 700;
  }

  /* While another tab is open, the first tab looks like the gold button. */
  nav .calling:not([aria-current]) {
    background: var(--gold-fill);
    color: var(--on-gold);
  }

  i {
    position: absolute;
    top: 0.35rem;
    left: calc(50% + 0.8rem);
    width: 0.6rem;
    height: 0.6rem;
    border-radius: 50%;
    background: var(--gold);
    box-shadow: 0 0 8px var(--gold);
  }

  @media (min-width: 900px) {
    nav {
      align-self: stretch;
      padding: 0;
      border: 0;
      background: none;
    }

    nav button {
      flex-direction: row;
      gap: 0.4rem;
      padding-inline: 0.85rem;
      font-size: 0.9375rem;
    }

    nav [aria-current] {
      box-shadow: 0 2px 0 -0.5px var(--gold);
    }

    i {
      top: 0.8rem;
      left: auto;
      right: 0;
    }
  }

  @media (min-width: 900px) and (max-width: 1399px) {
    .many button {
      flex: none;
      flex-direction: column;
      gap: 0;
      padding-inline: 0.5rem;
      font-size: 0.75rem;
    }
  }
</style>
