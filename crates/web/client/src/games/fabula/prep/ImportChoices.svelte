<!--
@component
The ways to import a file that resembles one of the table's heroes or packs, and what each would change.
-->
<script lang="ts">
  import { t } from "../../../reader/reader.svelte";
  import Reason from "../../../ui/Reason.svelte";
  import type { Blocked, ImportChoice } from "../../../wire";
  import type { Importer, Undecided } from "./importer.svelte";

  const { file, importer }: { file: Undecided; importer: Importer } = $props();

  let refused: { blocked: Blocked; choice: string } | undefined = $state.raw();
  let busy = $state(false);
  // Importing the file again gives new choices, to which the refusal does not apply.
  const blocked = $derived(file.choices.some((it) => JSON.stringify(it) === refused?.choice) && refused?.blocked);

  async function choose(choice: ImportChoice) {
    busy = true;
    const blocked = await importer.choose(file, choice);
    refused = blocked && { blocked, choice: JSON.stringify(choice) };
    busy = false;
  }
</script>

<section class="panel secret stack" data-undecided aria-busy={busy}>
  <header class="row">
    <h2 class="name grow" role="status">{t("prep-import-resembles", { name: file.name })}</h2>
    <button class="link small" onclick={() => importer.skip(file)}>{t("prep-import-skip")}</button>
  </header>
  <p class="dim small">{t("prep-import-waits", { file: file.file })}</p>
  {#if blocked}<Reason {blocked} />{/if}
  <div class="choices">
    {#each file.choices as choice, index (index)}
      <div class="choice stack" data-choice={choice.kind}>
        <ul class="small grow">
          {#each choice.changes as change, line (line)}
            <li>{change}</li>
          {:else}
            <li>{t("prep-import-beside")}</li>
          {/each}
        </ul>
        <button class={["button", { gold: index === 0 }]} disabled={busy} onclick={() => choose(choice)}>
          {choice.label}
        </button>
      </div>
    {/each}
  </div>
</section>

<style>
  section {
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: 1.0625rem;
  }

  .link {
    flex: none;
  }

  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
    gap: 0.5rem;
  }

  .choice {
    padding: 0.6rem;
    border: 1px solid var(--line);
    border-radius: 10px;
  }

  ul {
    padding-left: 1.1rem;
    list-style: disc;
  }
</style>
