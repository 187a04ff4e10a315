<!-- @component Reopens a roll that was resolved at once, so that its roller can still change it. -->
<script lang="ts">
  import { t } from "../../reader/reader.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { useTable } from "../connection/table.svelte";

  const table = useTable();
  const reopen = $derived(table.view?.reopen);
</script>

{#if reopen}
  <button
    class="button small"
    title={reopen.label}
    data-reopen
    onclick={() => table.play({ type: "reopen", seq: reopen.seq })}
  >
    <Icon name="die" />{t("reopen")}
  </button>
{/if}

<style>
  button {
    flex: none;
    align-self: end;
  }
</style>
