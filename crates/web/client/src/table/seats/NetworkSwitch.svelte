<!-- @component Opens the server to the local network, or closes it. `token` is the host's. -->
<script lang="ts">
  import { request } from "../../net/http";
  import { t } from "../../reader/reader.svelte";
  import Reason from "../../ui/Reason.svelte";
  import type { Blocked, Network, NetworkChoice } from "../../wire";

  const { token, network, onchange }: { token: string; network: Network; onchange: () => void } = $props();

  let blocked: Blocked | undefined = $state();

  async function choose(choice: NetworkChoice) {
    ({ blocked } = await request(token, "PUT", "host/network", choice));
    onchange();
  }

  // The checkbox changes only once the server has confirmed the change.
  function toggle(event: Event) {
    event.preventDefault();
    void choose({ lan: !network.lan });
  }
</script>

<div class="stack">
  <label class="switch">
    <input type="checkbox" role="switch" checked={network.lan} onclick={toggle} />
    <span>
      <b>{t("lan")}</b><br />
      <span class="dim small">
        {#if network.public_url}
          {t("lan-public", { url: network.public_url })}
        {:else if network.allowed_elsewhere}
          {t("lan-elsewhere")}
        {:else if !network.lan}
          {t("lan-off")}
        {:else if network.addresses.length === 0}
          {t("lan-no-network")}
        {:else}
          {t("lan-on", { address: network.address })}
        {/if}
      </span>
    </span>
  </label>
  {#if network.lan && !network.public_url && network.addresses.length > 1}
    <label class="wrap">
      <span class="dim small">{t("lan-address")}</span>
      <select value={network.address} onchange={(event) => choose({ lan: true, address: event.currentTarget.value })}>
        {#each network.addresses as address (address)}<option>{address}</option>{/each}
      </select>
    </label>
  {/if}
  {#if blocked}<Reason {blocked} />{/if}
</div>
