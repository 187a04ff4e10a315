/** Keyboard shortcuts for both games. Each presses a control on the screen, so it can do only what a tap could. */
import { t } from "../../reader/reader.svelte";
import { isGuardingDoubleTap } from "../../ui/doubleTap";
import { GOLD, isField, topDialog, usable } from "../../ui/focus";

export interface Shortcut {
  /** The keys as they are labelled on a keyboard. */
  keys: string;
  does: string;
  /** Matches the name that `chord` gives a key press. */
  pattern: RegExp;
  act: (event: KeyboardEvent) => void;
  gmOnly?: boolean;
}

/** Focuses the next element that matches, or with Shift the previous one. */
const visit = (selector: string) => (event: KeyboardEvent) => {
  const all = usable(selector);
  const here = all.findIndex((one) => one === document.activeElement);
  all.at(event.shiftKey ? Math.max(here, 0) - 1 : (here + 1) % all.length)?.focus();
};

function press(button: HTMLElement | undefined): void {
  button?.focus();
  button?.click();
}

/** Presses a button that sends a command, unless the key press may be an accidental repeat. */
const send = (selector: string) => () => isGuardingDoubleTap() || press(usable(selector)[0]);

function turnTab({ key }: KeyboardEvent): void {
  const tabs = usable("[data-tab]");
  const open = tabs.findIndex((tab) => tab.ariaCurrent);
  press(tabs.at((open + (key === "]" ? 1 : -1)) % tabs.length));
}

export const shortcuts = (): Shortcut[] => [
  { keys: "Ctrl Enter", does: t("keys-press-gold"), pattern: /^ctrl\+(shift\+)?enter$/, act: send(GOLD) },
  { keys: "G", does: t("keys-gold"), pattern: /^g$/, act: visit(GOLD) },
  {
    keys: "1–9",
    does: t("keys-action"),
    pattern: /^[1-9]$/,
    act: ({ key }) => press(usable("[data-menu], [data-menu] ~ [data-more]")[Number(key) - 1]),
  },
  { keys: "T", does: t("keys-target"), pattern: /^t$/, act: visit("[data-slot] [aria-pressed]:enabled") },
  { keys: "A", does: t("keys-answer"), pattern: /^a$/, act: visit(":is([data-prompt], [data-next]) button:enabled") },
  { keys: "H", does: t("keys-hero"), pattern: /^h$/, act: visit("[data-card=hero]") },
  { keys: "F", does: t("keys-foe"), pattern: /^f$/, act: visit("[data-card=foe]") },
  { keys: "E", does: t("keys-adjust"), pattern: /^e$/, act: visit("[data-actor] > header button"), gmOnly: true },
  { keys: "O", does: t("keys-tool"), pattern: /^o$/, act: visit("[data-tools] button:enabled"), gmOnly: true },
  { keys: "Ctrl Z", does: t("keys-undo"), pattern: /^ctrl\+z$/, act: send("[data-undo]") },
  { keys: "Ctrl Y", does: t("keys-redo"), pattern: /^ctrl\+(y|shift\+z)$/, act: send("[data-redo]"), gmOnly: true },
  { keys: "C", does: t("keys-chat"), pattern: /^c$/, act: visit("[data-chat]") },
  { keys: "[ ]", does: t("keys-tab"), pattern: /^[[\]]$/, act: turnTab },
  { keys: "I", does: t("invite-title"), pattern: /^i$/, act: () => press(usable("[data-invite]")[0]), gmOnly: true },
  { keys: "?", does: t("keys-list"), pattern: /^\?$/, act: () => press(usable("[data-keys]")[0]) },
];

/** Names a key press. A Mac's Command key counts as Ctrl. */
function chord({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  // Some keyboards write a bracket with Alt held, or with Ctrl and Alt.
  if (altKey) return /^[[\]]$/.test(key) ? key : "";
  return (ctrlKey || metaKey ? `ctrl+${shiftKey ? "shift+" : ""}${key}` : key).toLowerCase();
}

/** Runs the shortcut for a key press. `letters` says whether shortcuts without Ctrl are enabled. */
export function runShortcut(event: KeyboardEvent, letters: boolean): void {
  if (event.repeat || event.isComposing || event.defaultPrevented || !event.key) return;
  const name = chord(event);
  if (isField(event.target)) {
    if (name === "escape" && !topDialog()) (usable(GOLD)[0] ?? usable("[data-tab][aria-current]")[0])?.focus();
    // From a field, only its own form is sent: a line of chat must not end a turn.
    if (name === "ctrl+enter") (event.target as HTMLInputElement).form?.querySelector<HTMLElement>(GOLD)?.click();
    if (name === "ctrl+enter") event.preventDefault();
    return;
  }
  const shortcut = shortcuts().find(({ pattern }) => pattern.test(name));
  if (!shortcut || !(letters || name.startsWith("ctrl+"))) return;
  event.preventDefault();
  shortcut.act(event);
}
