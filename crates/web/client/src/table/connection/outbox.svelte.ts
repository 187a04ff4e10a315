import { SvelteMap } from "svelte/reactivity";
import { DeviceStorage } from "../../reader/storage";
import type { ChatDraft } from "./chat.svelte";

/** After this long the table has moved on, so a page that opens asks before it sends a command. */
const FRESH_MS = 10 * 60_000;

/** What a page needs in order to finish a command that an earlier page sent. */
export interface Origin {
  /** Names the command while it is pending. */
  label?: string;
  /** The key of the offer's form, or of the editor's draft, to forget once it is accepted. */
  form?: string;
  draft?: string;
  chat?: ChatDraft;
}

export interface Unsent extends Origin {
  id: string;
  command: unknown;
  waive: string[];
  /** When the command was first sent, in milliseconds since 1970. */
  at: number;
  /** Why the command was refused, if no form on the page could show that. */
  refusal?: string;
  /** Whether the command is held until the reader confirms it. */
  held?: boolean;
}

/** The commands that the server has not accepted yet. Each keeps its id through a reload, and so acts once. */
export class Outbox {
  readonly #device: DeviceStorage<Unsent>;
  readonly #unsent: SvelteMap<string, Unsent>;

  constructor(seat: string) {
    this.#device = new DeviceStorage(`outbox.${seat}.`);
    const left = this.#device.entries().toSorted(([, a], [, b]) => a.at - b.at);
    this.#unsent = new SvelteMap(left.map(([id, it]) => [id, { ...it, held: Date.now() - it.at > FRESH_MS }]));
  }

  /** Oldest first. */
  get all(): Unsent[] {
    return [...this.#unsent.values()];
  }

  get sending(): Unsent[] {
    return this.all.filter(({ held, refusal }) => !held && !refusal);
  }

  put(unsent: Unsent): void {
    this.#unsent.set(unsent.id, unsent);
    this.#device.write(unsent.id, unsent);
  }

  remove(id: string): void {
    this.#unsent.delete(id);
    this.#device.write(id, undefined);
  }
}
