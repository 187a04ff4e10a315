<!-- @component The button that lists what has been deleted from the library. -->
<script lang="ts">
  import { t } from "../../reader/reader.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Revisions from "./Revisions.svelte";

  let open = $state(false);
</script>

<button class="button" data-deleted onclick={() => (open = true)}><Icon name="trash" />{t("library-deleted")}</button>
{#if open}<Revisions onclose={() => (open = false)} />{/if}
