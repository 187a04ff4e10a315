<!-- @component A scene to open later: its name, the GM's notes, its foes and its clocks. -->
<script lang="ts">
  import same from "fast-deep-equal";
  import type { Draft } from "../../../editing/draft.svelte";
  import Drafted from "../../../editing/Drafted.svelte";
  import EditorForm from "../../../editing/EditorForm.svelte";
  import Figure from "../../../editing/Figure.svelte";
  import { shown } from "../../../editing/label";
  import Labelled from "../../../editing/Labelled.svelte";
  import Rows from "../../../editing/Rows.svelte";
  import Text from "../../../editing/Text.svelte";
  import Tick from "../../../editing/Tick.svelte";
  import Whole from "../../../editing/Whole.svelte";
  import { t } from "../../../reader/reader.svelte";
  import TopicTable from "../../../rules/TopicTable.svelte";
  import { useTable } from "../../../table/connection/table.svelte";
  import Dialog from "../../../ui/Dialog.svelte";
  import Facts from "../../../ui/Facts.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import IconButton from "../../../ui/IconButton.svelte";
  import type { DocumentId } from "../../../wire";
  import type { Character, PreparedScene, Troop } from "../../../wire/fabula";
  import { Plan } from "../consult.svelte";
  import Designer from "../designer/Designer.svelte";
  import { type FoeSource, loadDesign, rescaled } from "../designer/foes";
  import Rescale from "../designer/Rescale.svelte";
  import { freshPartId } from "../editor/blanks";
  import { captions } from "../editor/captions";
  import WithWords from "../editor/WithWords.svelte";
  import FoePicker from "./FoePicker.svelte";

  const { key, draft, onclose }: { key: string; draft: Draft<PreparedScene>; onclose: () => void } = $props();

  const table = useTable();
  const scene = $derived(draft.value);
  const plan = new Plan("scene", () => scene);
  /** The id of the troop whose foe is in the designer. */
  let designing: number | undefined = $state();
  const designed = $derived(scene.foes.find(({ id }) => designing !== undefined && id === designing));
  const closeDesigner = () => (designing = undefined);

  function sourceOf(troop: Troop): FoeSource {
    return { character: troop.character, store: async (character) => void (troop.character = character) };
  }

  function recruit(character: Character, original?: DocumentId) {
    const twin = scene.foes.find((troop) => same($state.snapshot(troop.character), character));
    if (twin) twin.copies += 1;
    else scene.foes.push({ id: freshPartId(), character, copies: 1, ally: false, original });
  }

  const clock = (secret: boolean) => ({ id: freshPartId(), name: "", sections: 6, difficulty: 10, secret });
</script>

<Dialog title={shown(scene.name) || t("prep-new-scene")} wide {onclose}>
  <EditorForm {draft} {onclose}>
    <div class="scene stack" aria-busy={plan.behind}>
      <div class="row"><Text label={t("editor-name")} bind:value={scene.name} /></div>
      <p class="hint dim small">{t("prep-scene-unnamed")}</p>
      <Text label={t("prep-scene-notes")} long bind:value={scene.notes} />

      <h3 class="caption">{t("prep-scene-foes")}</h3>
      <FoePicker onpick={recruit} />
      {#if plan.answer?.challenge}<p class="challenge" role="status"><Facts text={plan.answer.challenge} /></p>{/if}
      {#each scene.foes as troop, index (troop)}
        {const odds = $derived(plan.answer?.odds[index])}
        <div class="panel wrap" data-troop={shown(troop.character.sheet.name)}>
          <div class="who">
            <h4 class="name">{shown(troop.character.sheet.name)}</h4>
            <p class="dim small"><Facts text={plan.answer?.foes[index] ?? ""} /></p>
          </div>
          <Whole label={t("prep-copies")} min={1} max={60} bind:value={troop.copies} />
          <Tick label={t("prep-ally")} bind:checked={troop.ally} />
          <Rescale
            load={async () => troop.character}
            onpick={async (scale, foe) => (troop.character = (await rescaled(table, foe, scale)) ?? foe)}
          />
          <IconButton icon="edit" label={t("designer-open")} onclick={() => (designing = troop.id)} />
          <IconButton icon="trash" label={t("editor-remove")} quiet onclick={() => scene.foes.splice(index, 1)} />
          {#if odds}<TopicTable topic={odds} />{/if}
        </div>
      {/each}

      <h3 class="caption">{t("prep-scene-clocks")}</h3>
      <Rows bind:list={scene.clocks} add={t("prep-clock")} blank={() => clock(false)}>
        {#snippet children(place)}
          <Text label={t("prep-clock")} bind:value={place.value.name} />
          <Figure label={t("prep-sections")} min={1} max={30} bind:value={place.value.sections} />
          <Labelled label={t("prep-difficulty")}>
            <Whole label={t("prep-difficulty")} min={1} max={99} bind:value={place.value.difficulty} />
            <Tick label={t("prep-secret")} bind:checked={place.value.secret} />
          </Labelled>
        {/snippet}
      </Rows>
      <button type="button" class="another button" onclick={() => scene.clocks.push(clock(true))}>
        <Icon name="hidden" />{t("prep-secret-clock")}
      </button>
    </div>
  </EditorForm>
</Dialog>

{#if designed}
  {const load = $derived(loadDesign(table, async () => ({ answer: sourceOf(designed) })))}
  <Drafted key="{key}.foe.{designed.id}" {load} captions={captions()} onclose={closeDesigner}>
    {#snippet children(design)}<WithWords><Designer draft={design} onclose={closeDesigner} /></WithWords>{/snippet}
  </Drafted>
{/if}

<style>
  .scene {
    padding-bottom: 0.75rem;
  }

  h3 {
    margin-top: 0.5rem;
  }

  .panel {
    padding: 0.5rem 0.7rem;
  }

  .who {
    flex: 1 1 14rem;
    min-width: 0;
  }

  .hint {
    margin-top: -0.25rem;
  }

  .another {
    align-self: start;
  }

  .challenge {
    color: var(--gold);
    font-weight: 600;
  }
</style>
