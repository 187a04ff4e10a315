<!-- @component Who speaks and who hears, with the speaker's saved lines, usual rolls and values. -->
<script lang="ts">
  import { t } from "../reader/reader.svelte";
  import Reason from "../ui/Reason.svelte";
  import type { ChatAids, TableCommand } from "../wire";
  import { liveQuery } from "./query.svelte";
  import { useTable } from "./table.svelte";

  const { onpick }: { onpick: (line: string) => void } = $props();

  const table = useTable();
  const everyone = liveQuery<ChatAids>(() => ({ type: "chat" }));
  const query = liveQuery<ChatAids>(() => ({ type: "chat", speaker: table.speaker?.id }));
  const speakers = $derived(everyone.current?.answer?.speakers ?? []);
  const { saved, palette } = $derived(query.current?.answer ?? { saved: null, palette: null });
  const others = $derived(table.view?.cast.filter(({ id, taken }) => taken && !table.view?.characters.includes(id)));
  const listeners = $derived([
    ...(table.isGm ? [] : [{ name: "GM", to: [] }]),
    ...(others ?? []).map(({ id, name }) => ({ name, to: [id] })),
  ]);
  let editing: string | undefined = $state();

  async function save(text: string) {
    if (!(await table.play({ type: "save_lines", speaker: table.speaker?.id, text } satisfies TableCommand))) return;
    editing = undefined;
    query.refresh();
  }
</script>

{#snippet lines(texts: string[])}
  <div class="lines grid">
    {#each texts.filter((line) => line.trim()) as line, index (index)}
      {const [command, ...comment] = $derived(line.trim().split(/\s+/))}
      <button class="button" onclick={() => onpick(line)}>
        <span class="clip">{comment.join(" ")}</span><span class={["clip", { "dim small": comment.length > 0 }]}>
          {command}
        </span>
      </button>
    {/each}
  </div>
{/snippet}

<div class="who grid">
  <label class="stack">
    <span class="caption">{t("chat-speak-as")}</span>
    <select
      disabled={editing !== undefined}
      bind:value={() => table.speaker?.id ?? null, (id) => (table.speaker = speakers.find((it) => it.id === id))}
    >
      <option value={null}>{table.view?.seat_name}</option>
      {#each speakers.filter(({ name }) => name !== table.view?.seat_name) as { id, name } (id)}<option value={id}>
          {name}
        </option>{/each}
    </select>
  </label>
  <label class="stack">
    <span class="caption">{t("chat-to")}</span>
    <select
      bind:value={
        () => table.whisper?.to.join() ?? null, (key) => (table.whisper = listeners.find(({ to }) => to.join() === key))
      }
    >
      <option value={null}>{t("chat-everyone")}</option>
      {#each listeners as { name, to } (to.join())}<option value={to.join()}>{name}</option>{/each}
    </select>
  </label>
</div>
{#if table.whisper && !table.isGm}<p class="dim small">{t("chat-gm-hears")}</p>{/if}
{#if query.current?.blocked}<Reason blocked={query.current.blocked} />{/if}

{#if editing !== undefined}
  <label class="stack">
    <span class="caption">{t("chat-saved")}</span>
    <textarea rows="6" bind:value={editing} placeholder={t("chat-saved-hint")}></textarea>
  </label>
  <div class="wrap">
    <button class="button" onclick={() => (editing = undefined)}>{t("cancel")}</button>
    <button class="button gold grow" onclick={() => save(editing ?? "")}>{t("chat-save")}</button>
  </div>
{:else if saved !== null}
  <header class="row">
    <h3 class="caption grow">{t("chat-saved")}</h3>
    <button class="link" onclick={() => (editing = saved)}>{t("chat-edit")}</button>
  </header>
  {#if saved}{@render lines(saved.split("\n"))}{:else}<p class="dim small">{t("chat-saved-hint")}</p>{/if}
{/if}

{#if palette}
  <h3 class="caption">{t("chat-from-sheet", { name: palette.name })}</h3>
  {@render lines(palette.lines)}
  <p class="values dim small wrap">
    {#each palette.gauges as { name, now }, index (index)}<span>{`{${name}}`} <b>{now}</b></span>{/each}
    {#each palette.figures as { name, value }, index (index)}<span>{`{${name}}`} <b>{value}</b></span>{/each}
  </p>
{/if}
<p class="dim small">{t("chat-help")}</p>
{#if table.view?.rules === "fabula"}<p class="dim small">{t("chat-help-check")}</p>{/if}

<style>
  .who {
    --column: 8rem;
  }

  .lines {
    --column: 9.5rem;
  }

  .lines button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 0;
    text-align: start;
  }

  .values {
    column-gap: 1rem;
  }

  b {
    color: var(--ink);
  }
</style>
