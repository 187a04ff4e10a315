/**
 * Restores keyboard focus, which a browser drops when a command or another player's move removes the focused button.
 */
import { guardDoubleTap } from "./doubleTap";

const CONTROL = ":is(button, a[href], input, select, textarea, summary):not(:disabled)";
const EDITING_PART = "button, form, dialog, li";
export const GOLD = ".gold:not(:disabled)";

const root = document.documentElement;
/** The last focused element, followed by its ancestors. */
let focusPath: HTMLElement[] = [];
/**
 * The focused element, if focus should leave it for the next gold button: the last gold button, or a fallback near it.
 */
let provisional: HTMLElement | undefined;
/** A container to focus once its contents have loaded. */
let loading: ParentNode | undefined;

export const byKeyboard = (): boolean => root.hasAttribute("data-keyboard");

export const topDialog = (): HTMLElement | undefined =>
  [...document.querySelectorAll<HTMLElement>("dialog[open]")].at(-1);

/** The visible elements that match, within the top dialog if one is open. */
export function usable(selector: string, within: ParentNode = topDialog() ?? document): HTMLElement[] {
  return [...within.querySelectorAll<HTMLElement>(selector)].filter((found) => found.getClientRects().length > 0);
}

/** Focuses the first control in a container, skipping the buttons before a number input. */
export function enter(part: ParentNode): void {
  const [first] = usable(`${CONTROL}:not(:has(+ [inputmode]))`, part);
  loading = first ? undefined : part;
  first?.focus();
}

function restoreFocus(): void {
  if (loading?.isConnected) enter(loading);
  const [last] = focusPath;
  const here = document.activeElement;
  if (here instanceof HTMLElement && here.matches(GOLD)) return void (provisional = here);
  const dropped = !here || here === document.body || here.matches(":disabled");
  if (!byKeyboard() || !(dropped || here === provisional) || document.querySelector(".frame[aria-busy=true]")) return;
  if (dropped && last?.isConnected && !last.matches(":disabled")) return last.focus({ preventScroll: true });

  // During editing, as when a row is removed, focus goes to a nearby control and not to the gold button.
  const filling =
    dropped && !last?.matches(".gold") && focusPath.some((part) => part.isConnected && part.matches(EDITING_PART));
  const gold = filling ? undefined : usable(GOLD)[0];
  if (gold) {
    // An Enter that was meant for the old button must not press this one.
    guardDoubleTap();
    gold.focus();
  } else if (dropped) {
    const scope = topDialog() ?? document.body;
    const parts = [...focusPath.filter((part) => scope.contains(part) && part !== scope), ...usable("main"), scope];
    const near = parts.flatMap((part) => usable(CONTROL, part))[0];
    near?.focus();
    provisional = filling ? undefined : near;
  }
}

export function keepFocus(): void {
  addEventListener("keydown", ({ target }) => {
    // Typing on a phone's on-screen keyboard does not count as keyboard navigation.
    if (!isField(target) || matchMedia("(pointer: fine)").matches) root.toggleAttribute("data-keyboard", true);
    if (!provisional?.matches(GOLD)) provisional = undefined;
    loading = undefined;
  });
  // Leave keyboard mode on click, not on press: buttons lose their numbers and shift. A key's click has no `detail`.
  addEventListener("click", ({ detail }) => detail > 0 && root.removeAttribute("data-keyboard"), { capture: true });
  addEventListener("focusin", (event) => {
    focusPath = event.composedPath().filter((part) => part instanceof HTMLElement);
    provisional = focusPath[0]?.matches(GOLD) ? focusPath[0] : undefined;
  });
  const watched = { subtree: true, childList: true, attributeFilter: ["disabled", "aria-busy", "class"] };
  new MutationObserver(() => byKeyboard() && setTimeout(restoreFocus)).observe(document.body, watched);
}

/** Whether key presses on this target are text input. */
export function isField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("textarea, select, input:not([type=checkbox], [type=radio])");
}
