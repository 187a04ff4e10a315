<!-- @component The dialog in which the GM makes and edits a pack's skills, spells and items. -->
<script lang="ts">
  import CardList from "../../../editing/CardList.svelte";
  import type { Draft } from "../../../editing/draft.svelte";
  import EditorForm from "../../../editing/EditorForm.svelte";
  import { shown } from "../../../editing/label";
  import TextField from "../../../editing/TextField.svelte";
  import { t } from "../../../reader/reader.svelte";
  import Dialog from "../../../ui/Dialog.svelte";
  import type { Gear } from "../../../wire/fabula";
  import { LiveInquiry } from "../consult.svelte";
  import { blankAbility, blankGrant, blankItem, gears } from "../editor/blanks";
  import WithSchema from "../editor/form/WithSchema.svelte";
  import ItemFields from "../editor/ItemFields.svelte";
  import { useWords } from "../editor/words";
  import { type Card, entryOf, type PackEdit } from "./contents";
  import EntryFields from "./EntryFields.svelte";

  const { draft, onclose }: { draft: Draft<PackEdit>; onclose: () => void } = $props();

  const pack = $derived(draft.value);
  const words = useWords();
  const core = new LiveInquiry("catalog", () => null);
  const classes = $derived([
    ...(core.answer ?? [])
      .filter(({ shelf, key }) => shelf === "classes" && !(key in pack.classes))
      .map(({ key, name }) => ({ value: key, label: name })),
    ...Object.entries(pack.classes).map(([value, name]) => ({ value, label: shown(name) })),
  ]);

  const item = (name: string, gear: Gear): Card => ({ ...blankItem(name), gear, shelf: "items" });
  const factories: [string, (name: string) => Card][] = $derived([
    [words.say("AbilityKind", "skill"), (name) => entryOf(blankAbility("skill", name))],
    [words.say("AbilityKind", "spell"), (name) => entryOf(blankAbility("spell", name))],
    [
      t("packs-heroic-skill"),
      (name) =>
        entryOf({ ...blankAbility("skill", name), trigger: "passive", effects: [blankGrant()] }, "heroic_skills"),
    ],
    [t("packs-rare-item"), (name) => item(name, gears(name).weapon.blank)],
    [t("editor-accessory"), (name) => item(name, { type: "accessory" })],
  ]);
  const blanks = $derived(factories.map(([label, make]) => ({ label, blank: () => make(label) })));
  const describe = (card: Card) => ({
    detail: card.shelf === "items" ? gears("")[card.gear.type].label : words.say("Shelf", card.shelf),
  });
</script>

<Dialog title={shown(pack.name) || t("packs-new")} wide {onclose}>
  <EditorForm {draft} {onclose}>
    <div class="pack stack">
      <div class="row"><TextField label={t("packs-name")} bind:value={pack.name} /></div>
      <p class="dim small">{t("packs-copies")}</p>
      <WithSchema>
        <CardList bind:list={pack.cards} {blanks} {describe}>
          {#snippet children(ref)}
            {#if ref.value.shelf === "items"}
              <ItemFields loose bind:item={ref.value} />
            {:else}
              <EntryFields {classes} shelf={ref.value.shelf} bind:entry={ref.value} />
            {/if}
          {/snippet}
        </CardList>
      </WithSchema>
    </div>
  </EditorForm>
</Dialog>

<style>
  .pack {
    padding-bottom: 0.75rem;
  }
</style>
