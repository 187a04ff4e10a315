<!-- @component A speaker's saved lines, as buttons or as text to edit. An edit is a draft until it is saved. -->
<script lang="ts">
  import { t } from "../../reader/reader.svelte";
  import type { ChatAids, Id, TableCommand } from "../../wire";
  import { useTable } from "../connection/table.svelte";
  import LineButtons from "./LineButtons.svelte";

  interface Props {
    aids: ChatAids;
    speaker: Id | undefined;
    onpick: (line: string) => void;
    refresh: () => void;
  }

  const { aids, speaker, onpick, refresh }: Props = $props();

  const table = useTable();
  const key = $derived(`chat.lines.${aids.saved_for}`);
  const saved = $derived(aids.saved ?? "");
  const draft = $derived(table.drafts.read<{ was: string; text: string }>(key));
  let opened = $state(false);
  const text = $derived(draft?.text ?? saved);

  function type(text: string) {
    opened = true;
    if (text === saved) table.drafts.forget(key);
    else table.drafts.write(key, { was: draft?.was ?? saved, text });
  }

  function close() {
    table.drafts.forget(key);
    opened = false;
  }

  /** Saves over the current lines, which is safe because any other change to them is on screen. */
  async function save() {
    const command: TableCommand = { type: "save_lines", speaker, text, was: saved };
    if (await table.play(command, [], { label: t("chat-saved"), draft: key })) opened = false;
    refresh();
  }
</script>

{#if draft || opened}
  <label class="stack">
    <span class="caption">{t("chat-saved")}</span>
    <textarea rows="8" bind:value={() => text, type} placeholder={t("chat-saved-hint")}></textarea>
  </label>
  {#if draft && draft.was !== saved}
    <p class="small" role="status">{t("chat-saved-changed")}</p>
    <p class="panel prose small">{saved}</p>
  {/if}
  <div class="wrap">
    <button class="button" onclick={close}>{draft ? t("unsent-discard") : t("cancel")}</button>
    <button class="button gold grow" onclick={save}>{t("chat-save")}</button>
  </div>
{:else}
  <header class="row">
    <h3 class="caption grow">{t("chat-saved")}</h3>
    <button class="link" onclick={() => (opened = true)}>{t("chat-edit")}</button>
  </header>
  {#each aids.saved_groups as { heading, lines }, index (index)}
    {#if heading}<h4 class="small">{heading}</h4>{/if}
    <LineButtons {lines} {onpick} />
  {:else}
    <p class="dim small">{t("chat-saved-hint")}</p>
  {/each}
{/if}
