<!-- @component Opens the invitation in a window the size of a phone, so that one person can play both sides. -->
<script lang="ts">
  import { t } from "../../reader/reader.svelte";
  import { links } from "../../route.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { Links } from "../../wire";
  import { useTable } from "../connection/table.svelte";

  const { quiet = false }: { quiet?: boolean } = $props();

  const table = useTable();

  async function tryIt() {
    const { answer, blocked } = await table.ask<Links>({ type: "links" });
    if (!answer) return table.refuse(blocked);
    // This page's own address is known to work from here, whichever one the phones are given.
    const invitation = links.afresh(new URL(answer.invite.url).hash);
    open(`/${invitation}`, "_blank", `popup,width=390,height=780,left=${screen.availWidth - 390}`);
  }
</script>

<button class={["button", { quiet }]} data-try onclick={tryIt}><Icon name="phone" />{t("invite-try")}</button>

<style>
  .quiet {
    flex: none;
    font-size: 0.875rem;
  }
</style>
