<!-- @component A modal that is open while it is rendered: centred on a laptop, and at the bottom of a phone. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../reader/reader.svelte";
  import { shareDismissal } from "./dismissal";
  import { guardDoubleTap } from "./doubleTap";
  import { byKeyboard, enter } from "./focus";
  import IconButton from "./IconButton.svelte";
  import NoticeArea from "./NoticeArea.svelte";

  interface Props {
    title: string;
    wide?: boolean;
    onclose: () => void;
    children: Snippet;
  }

  const { title, wide = false, onclose, children }: Props = $props();

  const notifyDismissed = shareDismissal();

  function dismiss() {
    notifyDismissed();
    onclose();
  }

  function show(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    if (byKeyboard()) enter(dialog.lastElementChild ?? dialog);
    guardDoubleTap();
    return () => {
      guardDoubleTap();
      if (opener instanceof HTMLElement) queueMicrotask(() => opener.focus({ preventScroll: true }));
    };
  }

  // Dragging a selection out of a field also ends in a click on the backdrop.
  let pressedOutside = false;
</script>

<dialog
  {@attach show}
  class={{ wide }}
  aria-label={title}
  onclose={dismiss}
  onpointerdown={(event) => (pressedOutside = event.target === event.currentTarget)}
  onclick={(event) => pressedOutside && event.target === event.currentTarget && dismiss()}
>
  <header class="row">
    <h2 class="name grow">{title}</h2>
    <IconButton icon="close" label={t("close")} quiet onclick={dismiss} />
  </header>
  <NoticeArea />
  <div class="body stack">{@render children()}</div>
</dialog>

<style>
  dialog {
    --surface: var(--panel);
    --gap: initial;
    --column: initial;
    --button-padding: initial;
    --tap: var(--full-tap);
    display: flex;
    flex-direction: column;
    width: 36rem;
    max-width: 100%;
    max-height: 86dvh;
    margin: 7dvh auto auto;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 16px;
    background: var(--panel);
    box-shadow: var(--shadow);
    color: var(--ink);
    font-size: 0.9375rem;
    text-align: start;
    animation: rise 0.16s ease-out;
  }

  .wide {
    width: 54rem;
  }

  dialog::backdrop {
    background: #060912a8;
  }

  header {
    padding: 0.5rem 0.5rem 0 1rem;
  }

  h2 {
    font-size: 1.25rem;
  }

  .body {
    --covered: 0px;
    --bleed: 1rem;
    gap: 0.75rem;
    padding: 0.5rem 1rem 1rem;
    overflow-y: auto;
    overscroll-behavior: contain;
    scroll-padding-block: 1rem 5rem;
  }

  @media (max-width: 599px) {
    dialog {
      max-height: 92dvh;
      margin: auto 0 0;
      border-radius: 16px 16px 0 0;
    }
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 1rem;
    }
  }
</style>
