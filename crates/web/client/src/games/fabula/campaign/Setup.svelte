<!-- @component Asks the GM of a new table which reading of the rules it follows. -->
<script lang="ts">
  import OfferForm from "../../../offers/OfferForm.svelte";
  import { t } from "../../../reader/reader.svelte";
  import type { SetupView } from "../../../wire/fabula";
  import TopicTable from "./TopicTable.svelte";

  const { setup, gold }: { setup: SetupView; gold: boolean } = $props();
</script>

<section class="panel stack" data-setup>
  <h3 class="name">{t("campaign-setup")}</h3>
  <p class="dim small">{t("campaign-setup-why")}</p>
  <TopicTable topic={setup.differences} />
  <OfferForm offer={setup.offer} scope="setup" {gold} />
</section>

<style>
  section {
    --surface: var(--panel);
  }
</style>
