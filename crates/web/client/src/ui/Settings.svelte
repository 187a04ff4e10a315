<!-- @component The button on every screen that opens language, theme and About. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { languages, reader, t, themes } from "../reader/reader.svelte";
  import About from "./About.svelte";
  import Dialog from "./Dialog.svelte";
  import IconButton from "./IconButton.svelte";

  const { children }: { children?: Snippet } = $props();

  let showing: "settings" | "about" | undefined = $state();
  const close = () => (showing = undefined);
</script>

<IconButton icon="globe" label={t("settings")} quiet onclick={() => (showing = "settings")} />

{#if showing === "settings"}
  <Dialog title={t("settings")} onclose={close}>
    <div class="grid">
      {#each languages as { tag, name } (tag)}
        <button class="button" lang={tag} aria-pressed={reader.lang === tag} onclick={() => reader.setLang(tag)}>
          {name}
        </button>
      {/each}
    </div>
    <div class="grid">
      {#each themes as theme (theme)}
        <button class="button" aria-pressed={reader.chosenTheme === theme} onclick={() => reader.setTheme(theme)}>
          {{ system: t("theme-system"), dark: t("theme-dark"), light: t("theme-light") }[theme]}
        </button>
      {/each}
    </div>
    {@render children?.()}
    <button class="link" onclick={() => (showing = "about")}>{t("about")}</button>
  </Dialog>
{:else if showing === "about"}
  <Dialog title={t("about")} onclose={close}><About /></Dialog>
{/if}

<style>
  .grid {
    --column: 5rem;
  }

  .link {
    min-height: var(--tap);
  }
</style>
