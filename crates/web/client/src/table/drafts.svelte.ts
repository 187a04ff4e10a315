import { untrack } from "svelte";
import { SvelteMap } from "svelte/reactivity";
import { recall, remember } from "../reader/memory";

/** One seat's unfinished work, as JSON under keys that the editors choose. */
export class Drafts {
  readonly #prefix: string;
  /** Reactive copies of what has been written since the page opened. */
  readonly #written = new SvelteMap<string, string | undefined>();

  constructor(seat: string) {
    this.#prefix = `draft.${seat}.`;
  }

  /** A fresh copy of the draft, if there is one. It is reactive. */
  read<Value>(key: string): Value | undefined {
    const text = this.#written.has(key) ? this.#written.get(key) : recall(this.#prefix + key);
    return text === undefined ? undefined : (JSON.parse(text) as Value);
  }

  write(key: string, value: unknown): void {
    this.#set(key, JSON.stringify(value));
  }

  forget(key: string): void {
    this.#set(key, undefined);
  }

  #set(key: string, text: string | undefined): void {
    untrack(() => this.#written.set(key, text));
    remember(this.#prefix + key, text);
  }
}
