<!-- @component The dialog in which the GM makes and edits a pack's skills, spells and items. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Cards from "../../../editing/Cards.svelte";
  import EditorForm from "../../../editing/EditorForm.svelte";
  import { shown } from "../../../editing/label";
  import Text from "../../../editing/Text.svelte";
  import { t } from "../../../reader/reader.svelte";
  import Dialog from "../../../ui/Dialog.svelte";
  import type { DocumentId } from "../../../wire";
  import type { Gear, Pack } from "../../../wire/fabula";
  import { Plan } from "../consult.svelte";
  import { Kept } from "../kept.svelte";
  import { blankAbility, blankGrant, blankItem, gears } from "../editor/blanks";
  import Modelled from "../editor/form/Modelled.svelte";
  import ItemFields from "../editor/ItemFields.svelte";
  import { useWords } from "../editor/words";
  import { shelve } from "../library";
  import { type Card, cardsOf, entryOf, placeOf, withCards } from "./contents";
  import EntryFields from "./EntryFields.svelte";

  /** `latest` is the pack as the server has it now. With no `id` it is a new one. */
  const { id, latest, onclose }: { id?: DocumentId; latest: Pack; onclose: () => void } = $props();

  const words = useWords();
  const core = new Plan("catalog", () => null);
  const classes = $derived([
    ...(core.answer ?? [])
      .filter(({ shelf, key }) => shelf === "classes" && !(key in latest.classes))
      .map(({ key, name }) => ({ value: key, label: name })),
    ...Object.entries(latest.classes).map(([value, own]) => ({ value, label: shown(own?.name ?? value) })),
  ]);

  // Knowing which places it opened with, a save keeps whatever has been added to the pack from elsewhere since.
  const kept = untrack(
    () =>
      new Kept(`pack.${id ?? "new"}`, {
        name: latest.name,
        cards: cardsOf(latest),
        places: cardsOf(latest).map(placeOf),
      }),
  );
  const draft = $state(kept.value);

  const item = (name: string, gear: Gear): Card => ({ ...blankItem(name), gear, shelf: "items" });
  const makers: [string, (name: string) => Card][] = $derived([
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
  const blanks = $derived(makers.map(([label, make]) => ({ label, blank: () => make(label) })));
  const describe = (card: Card) => ({
    detail: card.shelf === "items" ? gears("")[card.gear.type].label : words.say("Shelf", card.shelf),
  });

  const store = () => shelve({ pack: withCards({ ...latest, name: draft.name }, draft.cards, draft.places) }, id);

  function finish() {
    kept.forget();
    onclose();
  }
</script>

<Dialog title={id === undefined ? t("packs-new") : shown(latest.name)} wide {onclose}>
  <EditorForm changed={kept.changed} command={store} onfinish={finish}>
    <div class="pack stack">
      <div class="row"><Text label={t("packs-name")} bind:value={draft.name} /></div>
      <p class="dim small">{t("packs-copies")}</p>
      <Modelled>
        <Cards bind:list={draft.cards} {blanks} {describe}>
          {#snippet children(place)}
            {#if place.value.shelf === "items"}
              <ItemFields loose bind:item={place.value} />
            {:else}
              <EntryFields {classes} isHeroic={place.value.shelf === "heroic_skills"} bind:entry={place.value} />
            {/if}
          {/snippet}
        </Cards>
      </Modelled>
    </div>
  </EditorForm>
</Dialog>

<style>
  .pack {
    padding-bottom: 0.75rem;
  }
</style>
