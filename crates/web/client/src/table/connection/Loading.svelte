<!-- @component A placeholder for data that has not arrived. It says so if the connection is down. -->
<script lang="ts">
  import { t } from "../../reader/reader.svelte";
  import Empty from "../../ui/Empty.svelte";
  import { useTable } from "./table.svelte";

  const table = useTable();
</script>

{#if table.lost}<div role="status"><Empty icon="offline" text={t("offline-unfetched")} /></div>{:else}<div
    class="coming"
  ></div>{/if}

<style>
  .coming {
    height: 8rem;
    border-radius: var(--radius);
    background: var(--line);
    animation: breathe 0.8s infinite alternate;
  }

  @keyframes breathe {
    from {
      opacity: 0.2;
    }

    to {
      opacity: 0.6;
    }
  }
</style>
