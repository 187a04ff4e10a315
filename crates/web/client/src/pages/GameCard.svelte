<!-- @component A game on the host's page, with the two ways to start a table of it. -->
<script lang="ts" module>
  import type { Rules } from "../wire";

  export interface Game {
    rules: Rules;
    name: string;
    blurb: string;
  }
</script>

<script lang="ts">
  import { t } from "../reader/reader.svelte";
  import Icon from "../ui/Icon.svelte";

  interface Props {
    game: Game;
    gold: boolean;
    busy: boolean;
    ondemo: () => void;
    onnew: () => void;
  }

  const { game, gold, busy, ondemo, onnew }: Props = $props();
</script>

<article class={["panel stack", game.rules]} data-game={game.rules}>
  <h3 class="name">{game.name}</h3>
  <p class="dim grow">{game.blurb}</p>
  <button class={["button", { gold }]} disabled={busy} onclick={ondemo}><Icon name="die" />{t("host-demo")}</button>
  <button class="button" onclick={onnew}><Icon name="plus" />{t("host-new")}</button>
</article>

<style>
  article {
    --accent: var(--gold-fill);
    padding: 1.25rem;
    background: radial-gradient(22rem 12rem at 100% 0, color-mix(in srgb, var(--accent) 20%, transparent), transparent)
      var(--panel);
  }

  .destiny {
    --accent: var(--magic);
  }

  p {
    margin-bottom: 0.75rem;
  }

  button {
    min-height: 48px;
  }

  h3 {
    font-size: clamp(1.25rem, 3vw, 1.5rem);
  }
</style>
