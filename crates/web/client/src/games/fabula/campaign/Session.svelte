<!-- @component The session in one line, with the last one's recap and the GM's notes on the scene. -->
<script lang="ts">
  import MenuButtons from "../../../offers/MenuButtons.svelte";
  import { menuOf } from "../../../offers/menus";
  import OfferForm from "../../../offers/OfferForm.svelte";
  import { t } from "../../../reader/reader.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import type { View } from "../../../wire/fabula";

  const { game, gold = false }: { game: View; gold?: boolean } = $props();

  const { session, notes } = $derived(game.campaign);
  const startable = $derived(game.conflict ? null : session.start);
  const tools = $derived(session.start && !startable ? [menuOf(session.start)] : session.tools);
</script>

{#if notes}
  <p class="notes panel secret row small" data-notes>
    <Icon name="hidden" /><span class="spoken">{t("campaign-notes")}</span><span class="prose grow">{notes}</span>
  </p>
{/if}
{#if session.start || session.detail || session.recap || tools.length > 0}
  <section class={["stack", { panel: startable ?? session.recap }]} data-session>
    <header class="compact wrap">
      <h3 class="caption">{session.title}</h3>
      <span class="grow dim">{session.detail}</span>
      <MenuButtons menus={tools} scope="session" title={session.title} iconOnly />
    </header>
    {#if session.recap}<p class="prose"><b>{t("campaign-recap")}</b> {session.recap}</p>{/if}
    {#if startable}<OfferForm offer={startable} scope="session" {gold} />{/if}
  </section>
{/if}

<style>
  .panel {
    --surface: var(--panel);
  }

  .notes {
    align-items: start;
    padding-block: 0.5rem;
  }
</style>
