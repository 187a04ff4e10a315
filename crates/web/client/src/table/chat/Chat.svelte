<script lang="ts">
  import { t } from "../../reader/reader.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import { keepComposing } from "../../ui/keyboard";
  import type { ChatAids, TableCommand } from "../../wire";
  import type { ChatDraft } from "../connection/chat.svelte";
  import { liveQuery } from "../connection/query.svelte";
  import { useTable } from "../connection/table.svelte";
  import ChatOptions from "./ChatOptions.svelte";

  const table = useTable();
  const { chat } = table;
  let picking = $state(false);

  const { whisper, speaker: picked } = $derived(chat.draft);
  const aids = liveQuery<ChatAids>(() => (table.isGm && picked !== undefined ? { type: "chat" } : undefined));

  /** The picked character may have left the table, or gone to another player. */
  const speaker = $derived.by((): { id: number; name?: string } | undefined => {
    if (picked === undefined || !table.view) return undefined;
    const { cast, characters } = table.view;
    if (!table.isGm) return cast.find(({ id }) => id === (characters.includes(picked) ? picked : characters[0]));
    const speakers = aids.current?.answer?.speakers;
    return speakers ? speakers.find(({ id }) => id === picked) : { id: picked };
  });
  const listener = $derived(table.view?.cast.find(({ id }) => id === whisper?.characters?.[0]) ?? whisper);

  const lineOf = (text: string): ChatDraft => ({ text, speaker: speaker?.id, whisper });

  function commandFor({ text, speaker, whisper }: ChatDraft): TableCommand {
    const to = whisper?.seat === undefined ? { whisper: whisper?.characters } : { whisper_seat: whisper.seat };
    return { type: "chat", text, speaker, ...to };
  }

  const send = (line: ChatDraft) => table.send(commandFor(line), [], { chat: line });

  async function say(event: SubmitEvent) {
    event.preventDefault();
    const line = lineOf(chat.draft.text.trim());
    if (!line.text) return;
    chat.change({ text: "" });
    const blocked = await send(line);
    if (!blocked) return;
    if (chat.takeBack(line)) table.refuse(blocked);
    else table.handBack(commandFor(line), { chat: line }, blocked);
  }

  async function pick(text: string) {
    picking = false;
    const blocked = await send(lineOf(text));
    if (blocked) table.refuse(blocked);
  }
</script>

{#if speaker?.name || listener}
  <div class="wrap compact">
    {#if speaker?.name}
      <button class="button" onclick={() => chat.change({ speaker: undefined })}>
        <span class="clip">{t("chat-speaking-as", { name: speaker.name })}</span><Icon name="close" />
      </button>
    {/if}
    {#if listener}
      <button class="button secret" onclick={() => chat.change({ whisper: undefined })}>
        <span class="clip">{t("chat-whispering-to", { name: listener.name })}</span><Icon name="close" />
      </button>
    {/if}
  </div>
{/if}
<form class="row" onsubmit={say}>
  <IconButton icon="die" label={t("chat-palette")} onclick={() => (picking = true)} />
  <input
    class="grow"
    bind:value={() => chat.draft.text, (text) => chat.change({ text })}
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
  <Dialog title={t("chat-palette")} onclose={() => (picking = false)}>
    <ChatOptions speaker={speaker?.id} onpick={pick} />
  </Dialog>
{/if}
