/** The reader's closing a dialog, as opposed to its going away by itself. */
import { getContext, onDestroy, setContext } from "svelte";

const KEY = Symbol();

/** For a dialog. What it gives tells everything inside it. */
export function shareDismissal(): () => void {
  const listeners = setContext(KEY, new Set<() => void>());
  return () => listeners.forEach((listener) => listener());
}

/** Outside a dialog, this does nothing. */
export function onDismissal(listener: () => void): void {
  const listeners = getContext<Set<() => void> | undefined>(KEY);
  listeners?.add(listener);
  onDestroy(() => listeners?.delete(listener));
}
