<!-- @component Listens for the shortcuts, and has the button that lists them. -->
<script lang="ts">
  import { t } from "../../reader/reader.svelte";
  import { readStored, writeStored } from "../../reader/storage";
  import Dialog from "../../ui/Dialog.svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import { useTable } from "../connection/table.svelte";
  import { runShortcut, shortcuts } from "./shortcuts";

  const table = useTable();
  const listed = $derived(shortcuts().filter(({ gmOnly }) => table.isGm || !gmOnly));
  let open = $state(false);
  // Speech input and some screen readers send letters that are not meant as shortcuts.
  let letters = $state(readStored("letters") !== "off");

  $effect(() => writeStored("letters", letters ? undefined : "off"));
</script>

<svelte:window onkeydown={(event) => runShortcut(event, letters)} />

<span class="keys"><IconButton icon="keyboard" label={t("keys")} quiet data-keys onclick={() => (open = true)} /></span>

{#if open}
  <Dialog title={t("keys")} onclose={() => (open = false)}>
    <dl>
      {#each listed as { keys, does } (keys)}
        <dt>
          {#each keys.split(" ") as key (key)}<kbd>{key}</kbd>{/each}
        </dt>
        <dd>{does}</dd>
      {/each}
    </dl>
    <p class="dim small">{t("keys-hint")}</p>
    <label class="switch"><input type="checkbox" role="switch" bind:checked={letters} />{t("keys-letters")}</label>
  </Dialog>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: baseline;
    gap: 0.4rem 1rem;
  }

  dt {
    display: flex;
    justify-content: end;
    gap: 0.25rem;
  }

  kbd {
    min-width: 1.6rem;
    padding: 0.05rem 0.4rem;
    border: 1px solid var(--line-strong);
    border-bottom-width: 2px;
    border-radius: 6px;
    background: var(--raised);
    font: 600 0.8125rem/1.4 var(--sans);
    text-align: center;
  }

  /* A phone has no room for the button until it turns out to have a keyboard. */
  @media (max-width: 899px) {
    :global(html:not([data-keyboard])) .keys {
      display: none;
    }
  }
</style>
