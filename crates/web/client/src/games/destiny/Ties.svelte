<!-- @component The party's relationships as a picture. An arrow runs from holder to subject, and thickens with its value. -->
<script lang="ts">
  import { t } from "../../reader/reader.svelte";
  import Empty from "../../ui/Empty.svelte";
  import { wide } from "../../ui/screen";
  import type { View } from "../../wire/destiny";
  import { layOut, RADIUS, shortened } from "./ties";

  const { game }: { game: View } = $props();

  const ring = $derived(wide.current ? { x: 260, y: 165 } : { x: 130, y: 165 });
  const party = $derived(game.characters.filter(({ side }) => side === "party"));
  const { people, arrows } = $derived(layOut(party, game.ties, ring));
  const margin = 52;
</script>

<section class="panel stack" data-ties>
  <h2 class="caption">{t("df-ties")}</h2>
  {#if arrows.length === 0}
    <Empty icon="people" text={t("df-no-ties")} />
  {:else}
    <svg
      viewBox="{-ring.x - margin} {-ring.y - margin} {2 * (ring.x + margin)} {2 * (ring.y + margin)}"
      aria-hidden="true"
    >
      {#each arrows as { tie, path }, index (index)}
        <g class={tie.kind}>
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
        <text class={["label", tie.kind]} {...label}>{tie.kind_name} {tie.value}</text>
      {/each}
      {#each people as { key, name, member, x, y } (key)}
        <g class={["name", { member }]} transform="translate({x} {y})">
          <circle r={RADIUS} />
          <text class="initial">{[...name.replace(/^the\s+/i, "")][0]}</text>
          <text y={y < 0 ? -RADIUS - 10 : RADIUS + 12}>{shortened(name)}</text>
        </g>
      {/each}
    </svg>
    <!-- In a crowd the arrows cross, so the list is shown too. -->
    <ul class={people.length > 8 ? "small" : "spoken"}>
      {#each game.ties as { from, name, kind_name, value }, index (index)}
        <li>{party.find(({ id }) => id === from)?.name} → {name}: {kind_name} {value}</li>
      {/each}
    </ul>
  {/if}
</section>

<style>
  section {
    position: relative;
  }

  ul {
    columns: 18rem;
  }

  svg {
    max-height: 70vh;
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

  .friendly {
    color: var(--hp);
  }

  .hostile {
    color: var(--foe);
  }

  .loved_one {
    color: var(--magic);
  }

  .mentor {
    color: var(--mp);
  }

  .loss {
    color: var(--dim);
  }
</style>
