<!-- @component A hero or a foe that is at the table, with its Edit button. -->
<script lang="ts">
  import Portrait from "../../../table/characters/Portrait.svelte";
  import { useTable } from "../../../table/connection/table.svelte";
  import type { CreatureView } from "../../../wire/fabula";
  import RescaleCreature from "../designer/RescaleCreature.svelte";
  import EditCreature from "../editor/EditCreature.svelte";

  const { creature }: { creature: CreatureView } = $props();

  const table = useTable();
  const hero = $derived(table.view?.cast.some(({ id }) => id === creature.id));
</script>

<li class="panel wrap" data-present={creature.name}>
  <Portrait of={creature} foe={creature.side === "foes"} opens />
  <div class="who">
    <h3 class="name clip">{creature.name}</h3>
    <p class="dim small">{creature.summary}</p>
  </div>
  {#if !hero}<RescaleCreature creature={creature.id} />{/if}
  <EditCreature creature={creature.id} />
</li>

<style>
  li {
    justify-content: end;
  }

  .who {
    flex: 1 1 10rem;
    min-width: 0;
  }

  h3 {
    font-size: 1.0625rem;
  }
</style>
