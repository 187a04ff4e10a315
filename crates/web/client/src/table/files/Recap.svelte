<!-- @component Downloads a session's journal, and for the GM a backup of the table. -->
<script lang="ts">
  import { request, requestFile } from "../../net/http";
  import { languages, reader, t } from "../../reader/reader.svelte";
  import CopyButton from "../../ui/CopyButton.svelte";
  import { day, download } from "../../ui/download";
  import Icon from "../../ui/Icon.svelte";
  import Reason from "../../ui/Reason.svelte";
  import type { Blocked, RecapFormat, Session } from "../../wire";
  import { useTable } from "../connection/table.svelte";
  import { backUp } from "./backup";

  const table = useTable();
  const name = $derived(table.view?.name ?? "");
  let sessions: Session[] | undefined = $state.raw();
  let session: Session | null = $state.raw(null);
  let lang = $state(reader.lang);
  let secrets = $state(false);
  let blocked: Blocked | undefined = $state();

  void request<Session[]>(table.token, "GET", `tables/${table.id}/sessions`).then((outcome) => {
    sessions = [...(outcome.answer ?? [])].reverse();
    session = sessions[0] ?? null;
    blocked = outcome.blocked;
  });

  function fetchAs(format: RecapFormat) {
    const path = `tables/${table.id}/recap?format=${format}&secrets=${secrets}${session ? `&session=${session.number}` : ""}`;
    return requestFile(table.token, path, lang);
  }

  async function save(format: RecapFormat, extension: string) {
    const file = [name, session && day(session.started_at), secrets && "GM"].filter(Boolean).join(" ");
    const outcome = await fetchAs(format);
    if (outcome.answer) download(`${file}.${extension}`, outcome.answer);
    blocked = outcome.blocked;
  }
</script>

<div class="grid">
  <label class="stack">
    <span class="caption">{t("recap-session")}</span>
    <select bind:value={session}>
      {#each sessions ?? [] as one (one.number)}
        <option value={one}>{[one.title, day(one.started_at)].filter(Boolean).join(" · ")}</option>
      {/each}
      <option value={null}>{t("recap-everything")}</option>
    </select>
  </label>
  <label class="stack">
    <span class="caption">{t("recap-language")}</span>
    <select bind:value={lang}>
      {#each languages as { tag, name } (tag)}<option value={tag} lang={tag}>{name}</option>{/each}
    </select>
  </label>
</div>
{#if table.isGm}<label class="switch"><input type="checkbox" bind:checked={secrets} />{t("recap-secrets")}</label>{/if}
{#if !secrets}<p class="dim small">{t("recap-public")}</p>{/if}
<div class="grid">
  <button class="button" onclick={() => save("markdown", "md")}><Icon name="download" />Markdown</button>
  <button class="button" onclick={() => save("html", "html")}><Icon name="download" />{t("recap-page")}</button>
  <!-- A page may copy only during a tap, so the text is fetched beforehand. -->
  {#await sessions && fetchAs("markdown").then(({ answer }) => answer?.text()) then text}{#if text}<CopyButton
        {text}
        label={t("recap-copy")}
      />{/if}{/await}
</div>

{#if table.isGm}
  <h3 class="caption">{t("backup")}</h3>
  <p class="dim small">{t("backup-hint")}</p>
  <button class="button" onclick={async () => (blocked = await backUp(table.id, table.token, name))}>
    <Icon name="download" />{t("backup-save")}
  </button>
{/if}
{#if blocked}<Reason {blocked} />{/if}

<style>
  .grid {
    --column: 9rem;
  }

  h3 {
    padding-top: 1rem;
    border-top: 1px solid var(--line);
  }
</style>
