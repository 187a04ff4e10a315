<!-- @component Why something was refused, with its rule. -->
<script lang="ts">
  import { t } from "../reader/reader.svelte";
  import type { Blocked } from "../wire";

  const { blocked, onallow }: { blocked: Blocked; onallow?: () => void } = $props();
</script>

<p class="row" role="alert">
  <span class="grow">
    {blocked.reason}
    {#if blocked.rule}<span class="rule dim small">{blocked.rule}</span>{/if}
  </span>
  {#if onallow}<button type="button" class="link" onclick={onallow}>{t("allow")}</button>{/if}
</p>

<style>
  p {
    padding: 0.4rem 0.7rem;
    border-left: 3px solid var(--foe);
    border-radius: 6px;
    background: color-mix(in srgb, var(--foe) 11%, var(--panel));
    font-size: 0.875rem;
  }

  .rule {
    white-space: nowrap;
  }
</style>
