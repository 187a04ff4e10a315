<!-- @component One thing in a pack, in full, with the ways to use it. -->
<script lang="ts">
  import MenuButton from "../../../offers/MenuButton.svelte";
  import { menuOf } from "../../../offers/menus";
  import { t } from "../../../reader/reader.svelte";
  import Facts from "../../../ui/Facts.svelte";
  import type { OwnPack, Shelf } from "../../../wire/fabula";
  import { Plan } from "../consult.svelte";
  import type { Card } from "./contents";
  import KeepInPack from "./KeepInPack.svelte";

  const { own, shelf, key }: { own: OwnPack | null; shelf: Shelf; key: string } = $props();

  const plan = new Plan("page", () => ({ own, shelf, key }));
  const content = $derived(plan.answer?.entry ?? plan.answer?.item);
  let given = $state(false);
</script>

<div class="stack" aria-busy={plan.behind} data-page={key}>
  {#each plan.answer?.lines ?? [] as { name, detail, text }, index (index)}
    <div>
      <p class="small"><strong>{name}</strong> <Facts text={detail} /></p>
      {#if text}<p class="prose dim small">{text}</p>{/if}
    </div>
  {/each}
  <div class="wrap">
    {#if plan.answer?.offer}
      <MenuButton menu={menuOf(plan.answer.offer)} gold scope="page {own?.id} {key}" ondone={() => (given = true)} />
    {/if}
    {#if content}<KeepInPack card={() => ({ ...content, shelf }) as Card} />{/if}
    {#if given}<span class="dim small" role="status">{t("packs-given")}</span>{/if}
  </div>
</div>
