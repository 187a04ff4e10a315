/** Safari ends a composition before it reports the Enter that did so, and marks that key press with this code. */
const IME_KEY_CODE = 229;

/** For a field's `keydown`: the Enter that confirms a Chinese or Japanese word does not also submit the form. */
export function keepComposing(event: KeyboardEvent): void {
  if (event.key === "Enter" && (event.isComposing || event.keyCode === IME_KEY_CODE)) event.preventDefault();
}
