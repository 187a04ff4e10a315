<!-- @component A hero's Fabula Points, or a Villain's Ultima Points. -->
<script lang="ts">
  import { t } from "../../reader/reader.svelte";
  import type { Points } from "../../wire/fabula";

  const { points }: { points: Points } = $props();

  const label = $derived(points.type === "fabula" ? t("fabula-fabula-points") : t("fabula-ultima-points"));
</script>

<span class={["row", points.type]} title={label}>
  <i class={{ none: points.now === 0 }}></i>
  <b>{points.now}</b>
  <abbr title={label}>{points.type === "fabula" ? "FP" : `/ ${points.of} UP`}</abbr>
</span>

<style>
  span {
    flex: none;
    align-items: baseline;
    align-self: start;
    gap: 0.2rem;
    color: var(--gold);
  }

  .ultima {
    color: var(--foe);
  }

  i {
    width: 0.6rem;
    height: 0.6rem;
    margin-right: 0.2rem;
    border: 1.5px solid;
    background: currentColor;
    rotate: 45deg;
  }

  .none {
    background: none;
  }

  abbr {
    font-size: 0.6875rem;
    text-decoration: none;
  }
</style>
