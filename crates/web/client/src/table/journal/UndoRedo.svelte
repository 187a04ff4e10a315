<!-- @component Undo and Redo, each naming the command that it concerns. -->
<script lang="ts">
  import { t } from "../../reader/reader.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { wide } from "../../ui/screen";
  import { useTable } from "../connection/table.svelte";

  const table = useTable();
  const undo = $derived(table.view?.undo);
  const redo = $derived(table.view?.redo);
  const kept = $derived(table.view?.desk?.kept_faces ?? 0);
</script>

{#if kept > 0}
  <button class="fixed button" title={t("new-dice-why", { kept })} onclick={() => table.play({ type: "new_dice" })}>
    <Icon name="die" /><span class={{ spoken: !wide.current }}>{t("new-dice")}</span>
  </button>
{/if}
{#if redo}
  {const label = $derived(t("redo", { command: redo.label }))}
  <button class="button" title={label} data-redo onclick={() => table.play({ type: "redo", seq: redo.seq })}>
    <Icon name="redo" /><span class={wide.current || !undo ? "label" : "spoken"}>{label}</span>
  </button>
{/if}
{#if undo}
  {const label = $derived(t("undo", { command: undo.label }))}
  <button class="button" title={label} data-undo onclick={() => table.play({ type: "undo", seq: undo.seq })}>
    <Icon name="undo" /><span class="label">{label}</span>
  </button>
{/if}

<style>
  button {
    max-width: 19rem;
    padding-inline: 0.65rem;
    font-size: 0.8125rem;
  }

  .label {
    display: -webkit-box;
    overflow: hidden;
    text-align: start;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  @media (max-width: 899px) {
    button {
      gap: 0.25rem;
      padding-inline: 0.4rem;
      font-size: 0.75rem;
    }

    /* A player's header also holds the ticker, so the buttons get less room. */
    :global(.player) button {
      max-width: 9.5rem;
    }
  }

  .fixed {
    flex: none;
  }
</style>
