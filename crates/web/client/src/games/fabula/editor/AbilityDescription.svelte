<!-- @component The rules' own description of an ability, as it is being edited. -->
<script lang="ts">
  import { t } from "../../../reader/reader.svelte";
  import Facts from "../../../ui/Facts.svelte";
  import type { Ability } from "../../../wire/fabula";
  import { LiveInquiry } from "../consult.svelte";

  const { ability }: { ability: Ability } = $props();

  const inquiry = new LiveInquiry("ability", () => ability);
</script>

<p role="status" aria-busy={inquiry.behind} data-reading>
  <span class="dim small">{t("form-reads")}</span>
  <Facts text={inquiry.blocked?.reason ?? (inquiry.answer || t("editor-by-hand"))} />
</p>

<style>
  p {
    position: sticky;
    top: -0.5rem;
    z-index: 1;
    max-height: 30dvh;
    padding: 0.35rem 0.6rem;
    overflow-y: auto;
    border-left: 3px solid var(--gold);
    background: var(--ground);
  }

  span {
    display: block;
  }
</style>
