<!-- @component The page for a link that opens nothing. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../reader/reader.svelte";
  import { readStored } from "../reader/storage";
  import { links } from "../route.svelte";
  import Empty from "../ui/Empty.svelte";
  import { notices } from "../ui/notices.svelte";
  import Page from "./Page.svelte";

  const { reason, children }: { reason?: string; children?: Snippet } = $props();

  const host = readStored("host");
</script>

<Page narrow>
  <div class="panel">
    <Empty icon="die" text={reason ?? t("lost")}>
      {@render children?.()}
      {#if host}<a class="button" href={links.host(host)}>{t("all-tables")}</a>{/if}
    </Empty>
  </div>
  {@render notices.pending?.()}
</Page>
