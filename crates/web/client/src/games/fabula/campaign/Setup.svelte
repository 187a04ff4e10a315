<!-- @component Tells the GM of a new table which reading of the rules it follows. -->
<script lang="ts">
  import OfferForm from "../../../offers/OfferForm.svelte";
  import { t } from "../../../reader/reader.svelte";
  import TopicTable from "../../../rules/TopicTable.svelte";
  import Dialog from "../../../ui/Dialog.svelte";
  import type { SetupView } from "../../../wire/fabula";

  const { setup }: { setup: SetupView } = $props();

  let open = $state(false);
</script>

<p class="compact row" data-setup>
  <span class="grow dim">{t("campaign-reading", { reading: setup.reading })}</span>
  <button class="button" onclick={() => (open = true)}>{t("campaign-compare")}</button>
</p>

{#if open}
  <Dialog title={t("campaign-setup")} wide onclose={() => (open = false)}>
    <p class="dim small">{t("campaign-setup-why")}</p>
    <TopicTable topic={setup.differences} />
    <OfferForm offer={setup.offer} scope="setup" />
  </Dialog>
{/if}
