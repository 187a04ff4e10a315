<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { loadScreens } from "../games";
  import { request } from "../net/http";
  import { recall, remember } from "../reader/memory";
  import { t } from "../reader/reader.svelte";
  import { links } from "../route.svelte";
  import Refusal from "../table/Refusal.svelte";
  import { provideTable, Table } from "../table/table.svelte";
  import Lost from "./Lost.svelte";

  const { id, token }: { id: string; token: string } = $props();

  const table = provideTable(untrack(() => new Table(id, token)));
  const rules = $derived(table.view?.rules);
  const invitation = $derived(recall(`invitation.${id}`));

  onDestroy(() => table.leave());
  $effect(() => table.followLanguage());
  $effect(() => {
    const ended = table.farewell && !["unreadable", "deleted"].includes(table.farewell.why);
    if (ended && recall(`seat.${id}`) === token) remember(`seat.${id}`, undefined);
  });
</script>

{#if table.farewell}
  <Lost reason={table.farewell.reason}>
    {#if invitation}
      <!-- The invitation may have been replaced along with the seat. -->
      {#await request(invitation, "GET", `tables/${id}/invitation`) then { answer }}
        {#if answer}<a class="button gold" href={links.join(id, invitation)}>{t("join-again")}</a>{/if}
      {/await}
    {/if}
  </Lost>
{:else if rules}
  {#await loadScreens(rules) then Screens}
    {#if table.view}<Screens view={table.view} />{/if}
    <Refusal />
  {:catch}
    <Lost reason={t("unreachable")}>
      <button class="button gold" onclick={() => location.reload()}>{t("reload")}</button>
    </Lost>
  {/await}
{:else if table.lost}
  <Lost reason={t("offline")} />
{/if}
