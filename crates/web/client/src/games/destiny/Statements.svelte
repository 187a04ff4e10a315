<!-- @component Each character's values before and after the current or last settlement. -->
<script lang="ts">
  import MenuButton from "../../offers/MenuButton.svelte";
  import { menuOf } from "../../offers/menus";
  import { t } from "../../reader/reader.svelte";
  import Badge from "../../ui/Badge.svelte";
  import type { Id } from "../../wire";
  import type { View } from "../../wire/destiny";

  /** With `only`, the other characters are left out. */
  const { game, only }: { game: View; only?: Id } = $props();

  const statements = $derived(game.settlement?.statements.filter(({ character }) => character === (only ?? character)));
</script>

{#if !game.settlement?.guide}
  <h2 class="caption">{t("df-last-settlement")}</h2>
{/if}

<div class="grid">
  {#each statements ?? [] as { character, name, pending, lines, award } (character)}
    <section class="panel stack" data-statement={name}>
      <table>
        <thead>
          <tr class="dim">
            <th scope="col">
              <span class="name">{name}</span>
              {#if pending}<Badge text={t("df-pending")} tone="critical" />{/if}
            </th>
            <th scope="col">{t("df-before")}</th>
            <th scope="col">{t("df-used")}</th>
            <th scope="col">{t("df-moved")}</th>
            <th scope="col">{t("df-after")}</th>
          </tr>
        </thead>
        <tbody>
          {#each lines as { title, before, marked, moved, after, note }, index (index)}
            <tr class={{ risen: after > before, fallen: after < before }}>
              <th scope="row">
                {title}
                {#if note}<Badge text={note} />{/if}
              </th>
              <td>{before}</td>
              <td>{marked > 0 ? `−${marked}` : ""}</td>
              <td>{moved}</td>
              <td class="after">{after}</td>
            </tr>
          {/each}
        </tbody>
      </table>
      {#if award}<MenuButton menu={menuOf(award)} scope="award {character}" />{/if}
    </section>
  {/each}
</div>

<style>
  .grid {
    --column: 19rem;
    align-items: start;
  }

  section {
    padding: 0.5rem 0.7rem;
  }

  table {
    border-collapse: collapse;
    font-size: 0.875rem;
  }

  th {
    font-weight: 400;
  }

  tr > :first-child {
    width: 100%;
    overflow-wrap: anywhere;
    padding-block: 0.1rem;
    text-align: start;
  }

  tr > :not(:first-child) {
    padding-left: 0.7rem;
    text-align: end;
    white-space: nowrap;
  }

  thead {
    font-size: 0.75rem;
  }

  .name {
    margin-right: 0.25rem;
    color: var(--ink);
    font-size: 1.0625rem;
  }

  .after {
    font-weight: 700;
  }

  .risen .after {
    color: var(--hp);
  }

  .fallen .after {
    color: var(--foe);
  }

  .risen .after::before {
    content: "▲ ";
    font-size: 0.6em;
  }

  .fallen .after::before {
    content: "▼ ";
    font-size: 0.6em;
  }
</style>
