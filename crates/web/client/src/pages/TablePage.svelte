<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { request } from "../net/http";
  import { recall, remember } from "../reader/memory";
  import { t } from "../reader/reader.svelte";
  import { links } from "../route.svelte";
  import { provideTable, Table } from "../table/connection/table.svelte";
  import Refusal from "../table/shell/Refusal.svelte";
  import Unsent from "../table/shell/Unsent.svelte";
  import { notices } from "../ui/notices.svelte";
  import Lost from "./Lost.svelte";
  import { loadScreens } from "./screens";

  const { id, token }: { id: string; token: string } = $props();

  const table = provideTable(untrack(() => new Table(id, token)));
  const rules = $derived(table.view?.rules);
  const isPlayer = $derived(table.view?.role === "player");
  const invitation = $derived(recall(`invitation.${id}`));

  onDestroy(() => table.leave());
  $effect(() => table.followLanguage());
  $effect(() => {
    notices.pending = unsent;
    return () => (notices.pending = undefined);
  });

  // The invitation leads back to this seat, however the device came by it.
  $effect(() => {
    if (table.ended && recall(`seat.${id}`) === token) remember(`seat.${id}`, undefined);
    else if (!table.ended && isPlayer) remember(`seat.${id}`, token);
  });
</script>

{#snippet unsent()}<Unsent {table} />{/snippet}

{#if table.farewell}
  <Lost reason={table.farewell.reason}>
    {#if !table.ended}
      <p class="dim small">{t("lost-waiting")}</p>
    {:else if invitation}
      <!-- The invitation may have been replaced along with the seat. -->
      {#await request(invitation, "GET", `tables/${id}/invitation`) then { answer }}
        {#if answer}<a class="button gold" href={links.join(id, invitation)}>{t("join-again")}</a>{/if}
      {/await}
    {/if}
  </Lost>
{:else if rules}
  {#await loadScreens(rules) then Screens}
    {#if table.view && table.drafts.ready}<Screens view={table.view} />{/if}
    <Refusal />
  {:catch}
    <Lost reason={t("unreachable")}>
      <button class="button gold" onclick={() => location.reload()}>{t("reload")}</button>
    </Lost>
  {/await}
{:else if table.lost}
  <Lost reason={t("offline")} />
{/if}
