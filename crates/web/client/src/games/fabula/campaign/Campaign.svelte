<!-- @component What goes on between fights. Each part is there only while it matters. -->
<script lang="ts">
  import type { View } from "../../../wire/fabula";
  import Journey from "./Journey.svelte";
  import Project from "./Project.svelte";
  import Report from "./Report.svelte";
  import Setup from "./Setup.svelte";

  interface Props {
    game: View;
    /** Whether the screen's gold button may be among these. */
    gold?: boolean;
  }

  const { game, gold = false }: Props = $props();

  const { setup, report, journey, projects } = $derived(game.campaign);
  const leads = $derived(gold && game.prompts.length + game.next.length === 0);
</script>

{#if setup}<Setup {setup} />{/if}
{#if report}<Report {report} />{/if}
{#if journey}<Journey {journey} gold={leads} />{/if}
{#if projects.length > 0}
  <div class="grid">
    {#each projects as project, index (index)}<Project {project} scope="project {index}" />{/each}
  </div>
{/if}
