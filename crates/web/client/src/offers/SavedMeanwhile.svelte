<!-- @component A text that someone else saved while the reader was changing it, and the three ways to go on. -->
<script lang="ts">
  import { t } from "../reader/reader.svelte";

  const { mine, theirs, onresolve }: { mine: string; theirs: string; onresolve: (text: string) => void } = $props();
</script>

<div class="stack" role="alert" data-saved-meanwhile>
  <p class="prose"><b>{t("merge-theirs")}</b> <bdi>{theirs}</bdi></p>
  <div class="wrap">
    <button type="button" class="button" onclick={() => onresolve(`${theirs} ${mine}`)}>{t("merge-both")}</button>
    <button type="button" class="button" onclick={() => onresolve(mine)}>{t("merge-mine")}</button>
    <button type="button" class="button" onclick={() => onresolve(theirs)}>{t("merge-theirs")}</button>
  </div>
</div>
