<!-- @component The campaign's panels for play between conflicts. Each appears only while it is relevant. -->
<script lang="ts">
  import type { View } from "../../../wire/fabula";
  import Journey from "./Journey.svelte";
  import Project from "./Project.svelte";
  import Setup from "./Setup.svelte";
  import XpReport from "./XpReport.svelte";

  interface Props {
    game: View;
    /** Whether this component may hold the screen's gold button. */
    gold?: boolean;
  }

  const { game, gold = false }: Props = $props();

  const { setup, report, journey, projects } = $derived(game.campaign);
  const isPrimary = $derived(gold && game.prompts.length + game.next.length === 0);
</script>

{#if setup}<Setup {setup} />{/if}
{#if report}<XpReport {report} />{/if}
{#if journey}<Journey {journey} gold={isPrimary} />{/if}
{#if projects.length > 0}
  <div class="grid">
    {#each projects as project, index (index)}<Project {project} scope="project {index}" />{/each}
  </div>
{/if}
