<!-- @component Simulates the scene as it is, or as `command` would leave it. Nothing at the table changes. -->
<script lang="ts">
  import { t } from "../../../reader/reader.svelte";
  import { useTable } from "../../../table/connection/table.svelte";
  import Dialog from "../../../ui/Dialog.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import type { Command, Lineup } from "../../../wire/fabula";
  import Simulator from "./Simulator.svelte";

  const { label, title, command }: { label: string; title?: string; command?: Command } = $props();

  const table = useTable();
  let lineup: Lineup | undefined = $state.raw();

  async function open() {
    const { answer, blocked } = await table.ask<Lineup>({ type: "lineup", command });
    if (blocked) table.refuse(blocked);
    lineup = answer;
  }
</script>

<button class="button" data-simulate onclick={open}><Icon name="chart" />{label}</button>

{#if lineup}
  <Dialog title={title ?? t("sim-title")} wide onclose={() => (lineup = undefined)}><Simulator {lineup} /></Dialog>
{/if}
