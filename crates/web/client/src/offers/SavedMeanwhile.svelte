<!-- @component A text that someone else saved while the reader was changing it, and the three ways to go on. -->
<script lang="ts">
  import { t } from "../reader/reader.svelte";

  const { mine, theirs, onresolve }: { mine: string; theirs: string; onresolve: (text: string) => void } = $props();
</script>

<div class="stack" role="alert" data-saved-meanwhile>
  <p class="prose"><b>{t("offer-saved-meanwhile")}</b> <bdi>{theirs}</bdi></p>
  <div class="wrap">
    <button type="button" class="button" onclick={() => onresolve(`${theirs} ${mine}`)}>{t("offer-keep-both")}</button>
    <button type="button" class="button" onclick={() => onresolve(mine)}>{t("offer-keep-mine")}</button>
    <button type="button" class="button" onclick={() => onresolve(theirs)}>{t("offer-keep-saved")}</button>
  </div>
</div>
