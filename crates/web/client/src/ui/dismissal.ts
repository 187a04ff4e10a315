/** Tells a dialog's contents when the reader closes it, as opposed to its closing by itself. */
import { getContext, onDestroy, setContext } from "svelte";

const KEY = Symbol();

/** Called by a dialog. The returned function notifies every `onDismissal` listener inside it. */
export function shareDismissal(): () => void {
  const listeners = setContext(KEY, new Set<() => void>());
  return () => listeners.forEach((listener) => listener());
}

/** Calls `listener` when the reader closes the enclosing dialog, if there is one. */
export function onDismissal(listener: () => void): void {
  const listeners = getContext<Set<() => void> | undefined>(KEY);
  listeners?.add(listener);
  onDestroy(() => listeners?.delete(listener));
}
