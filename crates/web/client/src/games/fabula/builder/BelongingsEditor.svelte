<!-- @component A hero's equipment, backpack, Bonds and notes, as their player keeps them. -->
<script lang="ts">
  import { untrack } from "svelte";
  import EditorForm from "../../../editing/EditorForm.svelte";
  import { shown } from "../../../editing/label";
  import Pick from "../../../editing/Pick.svelte";
  import Text from "../../../editing/Text.svelte";
  import { t } from "../../../reader/reader.svelte";
  import Dialog from "../../../ui/Dialog.svelte";
  import type { Id } from "../../../wire";
  import type { BelongingsPlan, Command } from "../../../wire/fabula";
  import Bonds from "../editor/Bonds.svelte";
  import Items from "../editor/Items.svelte";
  import { Kept } from "../kept.svelte";

  const { hero, name, plan, onclose }: { hero: Id; name: string; plan: BelongingsPlan; onclose: () => void } = $props();

  const kept = untrack(() => new Kept(`belongings.${hero}`, { was: plan.belongings, now: plan.belongings }));
  const now = $state(kept.value.now);
  const stock = $derived([
    { value: null, label: t("belongings-basic") },
    ...plan.stock.map((item, value) => ({ value, label: shown(item.name) })),
  ]);

  function take(index: number | null) {
    const item = index === null ? undefined : plan.stock[index];
    if (item) now.items.push(structuredClone(item));
  }

  function finish() {
    kept.forget();
    onclose();
  }
</script>

<Dialog title={name} wide {onclose}>
  <EditorForm
    changed={kept.changed}
    command={(): Command => ({ type: "edit_belongings", hero, ...kept.value })}
    onfinish={finish}
  >
    <div class="parts stack">
      <p class="dim small">{t("belongings-hint")}</p>
      <h3 class="caption">{t("editor-items")}</h3>
      <Items bind:items={now.items} />
      {#key now.items.length}<Pick label={t("belongings-basic")} options={stock} bind:value={() => null, take} />{/key}
      <h3 class="caption">{t("editor-bonds")}</h3>
      <Bonds bind:bonds={now.bonds} />
      <Text label={t("editor-description")} long bind:value={now.notes} />
    </div>
  </EditorForm>
</Dialog>

<style>
  .parts {
    padding-bottom: 0.75rem;
  }
</style>
