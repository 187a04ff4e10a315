const DOUBLE_TAP_MS = 400;

let timer: number | undefined;

/**
 * Makes the page deaf to taps for a moment. Called when a tap acts or rearranges the screen, so that the second half
 * of a double tap hits neither the same button nor the one that took its place.
 */
export function settle(): void {
  const root = document.documentElement;
  root.toggleAttribute("data-settling", true);
  clearTimeout(timer);
  timer = window.setTimeout(() => root.removeAttribute("data-settling"), DOUBLE_TAP_MS);
}

// Holding Enter down is the keyboard's double tap.
addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter" && !(event.target instanceof HTMLTextAreaElement)) event.preventDefault();
});
