<!-- @component A portrait, or else a coloured disc with an initial. The same id always has the same colour. -->
<script lang="ts">
  import { initial } from "./initial";

  const { id, name, foe = false, src }: { id: number; name: string; foe?: boolean; src?: string } = $props();

  const hues = $derived(foe ? [20, 4, 350] : [95, 36, 255, 168, 325, 208, 58, 288]);
  const hue = $derived(hues[id % hues.length]);
</script>

<span class={["name", { foe }]} style:--hue={hue} aria-hidden="true">
  {#if src}<img {src} alt="" />{:else}{initial(name)}{/if}
</span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--avatar, 2.25rem);
    height: var(--avatar, 2.25rem);
    border-radius: 50%;
    background: linear-gradient(150deg, hsl(var(--hue) 75% 80%), hsl(var(--hue) 55% 62%));
    color: #131a2e;
    font-size: calc(var(--avatar, 2.25rem) / 2);
  }

  img {
    width: inherit;
    height: inherit;
    border-radius: inherit;
    object-fit: cover;
  }

  .foe {
    border-radius: 28%;
  }
</style>
