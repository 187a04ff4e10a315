<script lang="ts">
  import { t } from "../reader/reader.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import { keepComposing } from "../ui/keyboard";
  import type { TableCommand } from "../wire";
  import Palette from "./Palette.svelte";
  import { useTable } from "./table.svelte";

  const table = useTable();
  let picking = $state(false);

  async function send(text: string): Promise<boolean> {
    const { speaker, whisper } = table;
    const blocked = await table.send({
      type: "chat",
      text,
      speaker: speaker?.id,
      whisper: whisper?.to,
    } satisfies TableCommand);
    if (blocked) table.refuse(blocked);
    return !blocked;
  }

  async function say(event: SubmitEvent) {
    event.preventDefault();
    const text = table.unsaid.trim();
    if (!text) return;
    table.unsaid = "";
    if (!(await send(text))) table.unsaid = `${text} ${table.unsaid}`.trim();
  }

  function pick(line: string) {
    picking = false;
    void send(line);
  }
</script>

{#if table.speaker || table.whisper}
  <div class="wrap compact">
    {#if table.speaker}
      <button class="button" onclick={() => (table.speaker = undefined)}>
        <span class="clip">{t("chat-speaking-as", { name: table.speaker.name })}</span><Icon name="close" />
      </button>
    {/if}
    {#if table.whisper}
      <button class="button secret" onclick={() => (table.whisper = undefined)}>
        <span class="clip">{t("chat-whispering-to", { name: table.whisper.name })}</span><Icon name="close" />
      </button>
    {/if}
  </div>
{/if}
<form class="row" onsubmit={say}>
  <IconButton icon="die" label={t("chat-palette")} onclick={() => (picking = true)} />
  <input
    class="grow"
    bind:value={table.unsaid}
    onkeydown={keepComposing}
    aria-label={t("chat")}
    placeholder={t("chat-placeholder")}
    data-chat
    enterkeyhint="send"
    autocomplete="off"
  />
  <IconButton icon="send" label={t("chat-send")} type="submit" />
</form>

{#if picking}
  <Dialog title={t("chat-palette")} onclose={() => (picking = false)}><Palette onpick={pick} /></Dialog>
{/if}
