<script lang="ts">
  import { t } from "../reader/reader.svelte";
  import Icon from "./Icon.svelte";

  const { text, label }: { text: string; label: string } = $props();

  const SHOWN_MS = 2_000;
  let copied = $state(false);

  // The asynchronous clipboard needs a secure context, and Safari copies only from a selection.
  // Chromium copies nothing from an `input` this small, and says that it did.
  function copy({ currentTarget: button }: { currentTarget: HTMLButtonElement }) {
    const field = Object.assign(document.createElement("textarea"), {
      value: text,
      readOnly: true,
      className: "spoken",
    });
    button.after(field);
    field.select();
    copied = document.execCommand("copy");
    field.remove();
    button.focus();
    setTimeout(() => (copied = false), SHOWN_MS);
  }
</script>

<button type="button" class="button" aria-live="polite" onclick={copy}>
  <Icon name={copied ? "check" : "copy"} />{copied ? t("copied") : label}
</button>
