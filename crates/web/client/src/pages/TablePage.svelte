<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { request } from "../net/http";
  import { t } from "../reader/reader.svelte";
  import { readStored, writeStored } from "../reader/storage";
  import { links } from "../route.svelte";
  import { provideTable, Table } from "../table/connection/table.svelte";
  import Refusal from "../table/shell/Refusal.svelte";
  import Unsent from "../table/shell/Unsent.svelte";
  import { notices } from "../ui/notices.svelte";
  import BrokenLink from "./BrokenLink.svelte";
  import { loadScreens } from "./screens";

  const { id, token }: { id: string; token: string } = $props();

  const table = provideTable(untrack(() => new Table(id, token)));
  const rules = $derived(table.view?.rules);
  const isPlayer = $derived(table.view?.role === "player");
  const invitation = $derived(readStored(`invitation.${id}`));

  onDestroy(() => table.leave());
  $effect(() => table.followLanguage());
  $effect(() => {
    notices.pending = unsent;
    return () => (notices.pending = undefined);
  });

  // Remember this seat, so that the invitation leads back to it however this device got its link.
  $effect(() => {
    if (table.ended && readStored(`seat.${id}`) === token) writeStored(`seat.${id}`, undefined);
    else if (!table.ended && isPlayer) writeStored(`seat.${id}`, token);
  });
</script>

{#snippet unsent()}<Unsent {table} />{/snippet}

{#if table.closed}
  <BrokenLink reason={table.closed.reason}>
    {#if !table.ended}
      <p class="dim small">{t("lost-waiting")}</p>
    {:else if invitation}
      <!-- The invitation may have been replaced along with the seat. -->
      {#await request(invitation, "GET", `tables/${id}/invitation`) then { answer }}
        {#if answer}<a class="button gold" href={links.join(id, invitation)}>{t("join-again")}</a>{/if}
      {/await}
    {/if}
  </BrokenLink>
{:else if rules}
  {#await loadScreens(rules) then Screens}
    {#if table.view && table.drafts.ready}<Screens view={table.view} />{/if}
    <Refusal />
  {:catch}
    <BrokenLink reason={t("unreachable")}>
      <button class="button gold" onclick={() => location.reload()}>{t("reload")}</button>
    </BrokenLink>
  {/await}
{:else if table.lost}
  <BrokenLink reason={t("offline")} />
{/if}
