<!-- @component What the GM of a table with no heroes does next. -->
<script lang="ts">
  import { t } from "../../reader/reader.svelte";
  import Icon from "../../ui/Icon.svelte";
  import NewHero from "./builder/NewHero.svelte";

  const { onprep }: { onprep: () => void } = $props();

  // Use the frame's dialog, since this panel unmounts when the first hero arrives.
  const invite = () => document.querySelector<HTMLElement>("[data-invite]")?.click();
</script>

<section class="panel stack" data-first-steps>
  <h3 class="name">{t("fabula-first-steps")}</h3>
  <ul class="grid">
    <li class="stack">
      <p class="grow dim">{t("fabula-first-invite")}</p>
      <button class="button gold" onclick={invite}><Icon name="people" />{t("invite-title")}</button>
    </li>
    <li class="stack">
      <p class="grow dim">{t("fabula-first-files")}</p>
      <button class="button" onclick={onprep}><Icon name="chest" />{t("fabula-prep")}</button>
    </li>
    <li class="stack">
      <p class="grow dim">{t("fabula-first-build")}</p>
      <NewHero />
    </li>
  </ul>
</section>

<style>
  section {
    gap: 0.75rem;
    padding: 1rem;
  }

  h3 {
    font-size: 1.25rem;
  }

  ul {
    --column: 12rem;
    gap: 1.25rem;
  }

  li > :global(.button) {
    min-height: 48px;
  }
</style>
