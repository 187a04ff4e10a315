<script lang="ts">
  import { t } from "../reader/reader.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import { keepComposing } from "../ui/keyboard";
  import { useTable } from "./table.svelte";

  const table = useTable();

  async function say(event: SubmitEvent) {
    event.preventDefault();
    const text = table.unsaid.trim();
    if (!text) return;
    table.unsaid = "";
    const blocked = await table.send({ type: "chat", text });
    if (!blocked) return;
    table.refuse(blocked);
    table.unsaid = `${text} ${table.unsaid}`.trim();
  }
</script>

<form class="row" onsubmit={say}>
  <input
    class="grow"
    bind:value={table.unsaid}
    onkeydown={keepComposing}
    aria-label={t("chat")}
    placeholder={t("chat")}
    enterkeyhint="send"
    autocomplete="off"
  />
  <IconButton icon="send" label={t("chat-send")} type="submit" />
</form>
