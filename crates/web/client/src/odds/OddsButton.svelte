<!-- @component Opens the odds explorer, which is the same for every game. -->
<script lang="ts">
  import { t } from "../reader/reader.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import Explorer from "./Explorer.svelte";

  let open = $state(false);
</script>

<button class="button" data-odds onclick={() => (open = true)}><Icon name="die" />{t("odds-explorer")}</button>

{#if open}
  <Dialog title={t("odds-explorer")} wide onclose={() => (open = false)}><Explorer /></Dialog>
{/if}
