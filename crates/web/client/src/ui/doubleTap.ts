const DOUBLE_TAP_MS = 400;

let timer: number | undefined;

/**
 * Makes the page ignore taps for a moment. Call it when a tap acts or rearranges the screen, so that the second half of
 * a double tap hits neither the same button nor the one that took its place.
 */
export function guardDoubleTap(): void {
  const root = document.documentElement;
  root.toggleAttribute("data-settling", true);
  clearTimeout(timer);
  timer = window.setTimeout(() => root.removeAttribute("data-settling"), DOUBLE_TAP_MS);
}

export const isGuardingDoubleTap = (): boolean => document.documentElement.hasAttribute("data-settling");

// The keyboard's double tap is a second press on a button, or Enter held down.
addEventListener("keydown", (event) => {
  const { key, repeat, target } = event;
  const twice = isGuardingDoubleTap() && ["Enter", " "].includes(key) && target instanceof HTMLButtonElement;
  if (twice || (repeat && key === "Enter" && !(target instanceof HTMLTextAreaElement))) event.preventDefault();
});
