<!-- @component A player's own name. It is saved when they leave the field. -->
<script lang="ts">
  import { t } from "../../reader/reader.svelte";
  import { keepComposing } from "../../ui/keyboard";
  import type { TableCommand } from "../../wire";
  import { useTable } from "../connection/table.svelte";

  const table = useTable();
  const saved = $derived(table.view?.player_name);

  async function rename(name: string) {
    const blocked = await table.send({ type: "set_name", name } satisfies TableCommand, [], { label: name });
    if (blocked) table.refuse(blocked);
  }
</script>

{#if table.view?.role === "player"}
  <label class="stack">
    <span class="caption">{t("join-name")}</span>
    <input
      value={saved}
      autocomplete="nickname"
      onchange={(event) => rename(event.currentTarget.value)}
      onkeydown={keepComposing}
    />
  </label>
{/if}
