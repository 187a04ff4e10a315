/** Keeps the keyboard's place. Commands and other people's moves take buttons away, and a browser then drops focus. */
import { settle } from "./settle";

const CONTROL = ":is(button, a[href], input, select, textarea, summary):not(:disabled)";
const WORK = "button, form, dialog, li";
export const GOLD = ".gold:not(:disabled)";

const root = document.documentElement;
/** What had focus last, and then each thing around it. */
let trail: HTMLElement[] = [];
/** Where focus stays only until the gold is somewhere else: on the gold button, or near where it was. */
let parked: HTMLElement | undefined;
/** A part that focus is to enter, once the server has sent what goes in it. */
let loading: ParentNode | undefined;

export const byKeyboard = (): boolean => root.hasAttribute("data-keyboard");

export const topDialog = (): HTMLElement | undefined =>
  [...document.querySelectorAll<HTMLElement>("dialog[open]")].at(-1);

/** What can be used now, which is only what is in the top dialog while one is open. */
export function usable(selector: string, within: ParentNode = topDialog() ?? document): HTMLElement[] {
  return [...within.querySelectorAll<HTMLElement>(selector)].filter((found) => found.getClientRects().length > 0);
}

/** Goes to the first control in a part of the page. A number is typed, so its buttons are passed over. */
export function enter(part: ParentNode): void {
  const [first] = usable(`${CONTROL}:not(:has(+ [inputmode]))`, part);
  loading = first ? undefined : part;
  first?.focus();
}

function rescue(): void {
  if (loading?.isConnected) enter(loading);
  const [last] = trail;
  const here = document.activeElement;
  if (here instanceof HTMLElement && here.matches(GOLD)) return void (parked = here);
  const dropped = !here || here === document.body || here.matches(":disabled");
  if (!byKeyboard() || !(dropped || here === parked) || document.querySelector(".frame[aria-busy=true]")) return;
  if (dropped && last?.isConnected && !last.matches(":disabled")) return last.focus({ preventScroll: true });

  // In the middle of filling something in, as when a row is removed, a control hands over to its neighbour.
  const filling = dropped && !last?.matches(".gold") && trail.some((part) => part.isConnected && part.matches(WORK));
  const gold = filling ? undefined : usable(GOLD)[0];
  if (gold) {
    // An Enter that was meant for the old button must not press this one.
    settle();
    gold.focus();
  } else if (dropped) {
    const scope = topDialog() ?? document.body;
    const parts = [...trail.filter((part) => scope.contains(part) && part !== scope), ...usable("main"), scope];
    const near = parts.flatMap((part) => usable(CONTROL, part))[0];
    near?.focus();
    parked = filling ? undefined : near;
  }
}

export function keepFocus(): void {
  addEventListener("keydown", ({ target }) => {
    // A phone's keys are on its screen, and reach only its fields.
    if (!isField(target) || matchMedia("(pointer: fine)").matches) root.toggleAttribute("data-keyboard", true);
    if (!parked?.matches(GOLD)) parked = undefined;
    loading = undefined;
  });
  // Not sooner, as the buttons would shed their numbers and move from under the pointer. A key's click has no detail.
  addEventListener("click", ({ detail }) => detail > 0 && root.removeAttribute("data-keyboard"), { capture: true });
  addEventListener("focusin", (event) => {
    trail = event.composedPath().filter((part) => part instanceof HTMLElement);
    parked = trail[0]?.matches(GOLD) ? trail[0] : undefined;
  });
  const watched = { subtree: true, childList: true, attributeFilter: ["disabled", "aria-busy", "class"] };
  new MutationObserver(() => byKeyboard() && setTimeout(rescue)).observe(document.body, watched);
}

/** Whether keys that land here are typing. */
export function isField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("textarea, select, input:not([type=checkbox], [type=radio])");
}
