<!-- @component One die, in the shape of its size. `--die-size` sets how big it is drawn. -->
<script lang="ts">
  import { t } from "../reader/reader.svelte";
  import type { ShownDie, Tone } from "../wire";

  const { die, tone = "plain" }: { die: ShownDie; tone?: Tone } = $props();

  const outlines: Record<number, string> = {
    4: "M20 4 37 34H3Z",
    6: "M6 6h28v28H6Z",
    8: "M20 2 38 20 20 38 2 20Z",
    10: "M20 2 37 18v7L20 38 3 25v-7Z",
    12: "M20 3 37 15.5 30.5 36h-21L3 15.5Z",
  };
  const hexagon = "M20 2 36 11v18l-16 9-16-9V11Z";
  const face = $derived({ sides: die.sides, shows: die.shows });
  const label = $derived(die.dropped ? t("die-dropped", face) : t("die", face));
</script>

<svg viewBox="0 0 40 40" class={die.dropped ? "dropped" : tone} role="img" aria-label={label}>
  <title>{label}</title>
  <path d={outlines[die.sides] ?? hexagon} />
  <text x="20" y={die.sides === 4 ? 25 : 21} class={{ long: die.shows > 99 }}>{die.shows}</text>
</svg>

<style>
  svg {
    flex: none;
    width: var(--die-size, 2.1rem);
    height: var(--die-size, 2.1rem);
    color: var(--die);
    animation: land 0.4s cubic-bezier(0.2, 1.4, 0.5, 1);
  }

  path {
    fill: currentColor;
    stroke: currentColor;
    stroke-linejoin: round;
    stroke-width: 3;
  }

  text {
    fill: var(--on-die);
    font-size: 18px;
    font-weight: 800;
    text-anchor: middle;
    dominant-baseline: central;
    translate: 0 -1px;
  }

  .long {
    font-size: 13px;
  }

  .critical {
    --on-die: var(--on-gold);
    color: var(--gold-fill);
    filter: drop-shadow(0 0 5px var(--gold-fill));
  }

  .fumble {
    color: var(--foe);
  }

  .dropped path {
    fill: none;
    stroke: var(--line-strong);
    stroke-width: 1.5;
  }

  .dropped text {
    fill: var(--dim);
    text-decoration: line-through;
  }

  @keyframes land {
    from {
      opacity: 0;
      transform: translateY(-30%) rotate(-100deg) scale(0.5);
    }
  }
</style>
