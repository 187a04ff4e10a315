<!-- @component Relationships as a picture. An arrow runs from holder to subject, and thickens with its value. -->
<script lang="ts">
  import { initial } from "../../ui/initial";
  import { wide } from "../../ui/screen";
  import type { CharacterView, Tie } from "../../wire/destiny";
  import { colour, layOut, RADIUS, shortened } from "./ties";

  const { party, ties }: { party: CharacterView[]; ties: Tie[] } = $props();

  const ring = $derived(wide.current ? { x: 260, y: 165 } : { x: 130, y: 165 });
  const { people, arrows } = $derived(layOut(party, ties, ring));
  const margin = 52;
</script>

<svg viewBox="{-ring.x - margin} {-ring.y - margin} {2 * (ring.x + margin)} {2 * (ring.y + margin)}" aria-hidden="true">
  {#each arrows as { tie, path }, index (index)}
    <g style:color={colour(tie)}>
      <marker
        id="tie-{index}"
        viewBox="0 0 10 10"
        refX="4"
        refY="5"
        markerWidth="11"
        markerHeight="11"
        markerUnits="userSpaceOnUse"
        orient="auto"
      >
        <path d="M0 0 10 5 0 10Z" />
      </marker>
      <path class="arrow" d={path} stroke-width={Math.min(5, 1 + tie.value / 3)} marker-end="url(#tie-{index})" />
    </g>
  {/each}
  {#each arrows as { tie, label }, index (index)}
    <text class="label" style:color={colour(tie)} {...label}>{tie.kind_name} {tie.value}</text>
  {/each}
  {#each people as { key, name, member, x, y } (key)}
    <g class={["name", { member }]} transform="translate({x} {y})">
      <circle r={RADIUS} />
      <text class="initial">{initial(name)}</text>
      <text y={y < 0 ? -RADIUS - 10 : RADIUS + 12}>{shortened(name)}</text>
    </g>
  {/each}
</svg>

<style>
  svg {
    max-height: max(55vh, 27rem);
    overflow: visible;
    fill: currentColor;
    font-size: 13px;
    text-anchor: middle;
  }

  text {
    dominant-baseline: central;
    stroke: var(--panel);
    stroke-width: 5px;
    stroke-linejoin: round;
    paint-order: stroke;
  }

  circle {
    fill: var(--well);
    stroke: var(--line-strong);
  }

  .member circle {
    fill: var(--raised);
    stroke: var(--gold);
    stroke-width: 2;
  }

  .initial {
    font-size: 18px;
    stroke: none;
  }

  .label {
    font-size: 12px;
    font-weight: 700;
  }

  .arrow {
    fill: none;
    stroke: currentColor;
  }
</style>
