import same from "fast-deep-equal";
import { untrack } from "svelte";
import type { Outcome } from "../net/outcome";
import type { Table } from "../table/connection/table.svelte";
import type { Blocked, Conflict, Merged, Resolution } from "../wire";

export type Send = (command: unknown) => Promise<Blocked | undefined>;

/** A value as it is saved now, with the function that saves over exactly that revision. */
export interface Version<Value> {
  value: Value;
  store: (edited: Value, send: Send) => Promise<Blocked | undefined>;
}

export type Load<Value> = () => Promise<Outcome<Version<Value>>>;

/** The first version of a value that has never been saved. */
export function fresh<Value>(value: Value, store: Version<Value>["store"]): Load<Value> {
  return () => Promise.resolve({ answer: { value, store } });
}

interface Kept<Value> {
  base: Value;
  value: Value;
}

/** How many times one save merges and retries while other people keep saving. */
const MAX_TRIES = 3;

const copy = <Value>(value: Value) => JSON.parse(JSON.stringify(value)) as Value;

/** An unsaved edit. It keeps the value that it started from, so that it can be merged with later saves. */
export class Draft<Value> {
  value: Value;
  /** The conflicts that the user must resolve before saving. */
  conflicts: Conflict[] = $state.raw([]);
  blocked: Blocked | undefined = $state.raw();
  busy = $state(false);
  /** "resumed" if the draft was left by an earlier visit, and "merged" once other people's saves are merged in. */
  origin: "resumed" | "merged" | undefined = $state();

  #base: Value;
  #latest: Version<Value>;
  /** The stored copy of this draft, as last read or written. */
  #kept: Kept<Value> | undefined;
  #finished = false;

  constructor(
    private readonly table: Table,
    private readonly key: string,
    private readonly load: Load<Value>,
    latest: Version<Value>,
  ) {
    this.#latest = latest;
    this.#kept = table.drafts.read(key);
    this.#base = $state.raw(this.#kept?.base ?? copy(latest.value));
    this.value = $state(copy(this.#kept?.value ?? latest.value));
    if (this.#kept) this.origin = "resumed";
  }

  get changed(): boolean {
    return !same(copy(this.value), this.#base);
  }

  /** Writes each change to the seat's stored drafts. Call it in an effect. */
  keep(): void {
    const value = copy(this.value);
    const kept = same(value, this.#base) ? undefined : { base: this.#base, value };
    if (this.#finished || same(kept, this.#kept)) return;
    this.#kept = kept;
    if (kept) this.table.drafts.write(this.key, kept);
    else this.table.drafts.forget(this.key);
  }

  /** Adopts changes made to this draft in another tab or on another device. Call it in an effect. */
  follow(): void {
    const kept = this.table.drafts.read<Kept<Value>>(this.key);
    const other = this.table.drafts.readOther<Kept<Value>>(this.key);
    untrack(() => {
      if (other) void this.#mergeOtherDevice(other);
      if (this.#finished || this.busy || same(kept, this.#kept)) return;
      this.#kept = kept;
      this.#base = kept?.base ?? this.#base;
      this.value = copy(kept?.value ?? this.#base);
      this.conflicts = [];
      if (!kept || !same(kept.base, this.#latest.value)) void this.#reload().then(() => this.merge());
    });
  }

  /** Merges in what was saved since the draft began. Returns whether the draft is ready to save. */
  async merge(resolutions: Resolution[] = []): Promise<boolean> {
    const [mine, theirs] = [copy(this.value), copy(this.#latest.value)];
    if (same(this.#base, theirs)) return true;
    const edits = { base: this.#base, mine, theirs };
    const { answer, blocked } = await this.table.ask<Merged>({ type: "merge", edits, resolutions });
    this.blocked = blocked;
    if (!answer) return false;
    if (!same(mine, copy(this.value))) return this.merge();
    this.conflicts = answer.conflicts.length > resolutions.length ? answer.conflicts : [];
    if (this.conflicts.length > 0) return false;
    this.#base = theirs;
    this.value = answer.value as Value;
    this.origin = this.changed ? "merged" : undefined;
    return true;
  }

  /** Returns whether the draft was saved. If not, `blocked` or `conflicts` says why. */
  async save(waive: string[] = []): Promise<boolean> {
    const send: Send = (command) => this.table.send(command, waive, { draft: this.key });
    this.busy = true;
    const saved = await this.#trySaving(send, MAX_TRIES);
    this.busy = false;
    if (saved) this.discard();
    return saved;
  }

  discard(): void {
    this.#finished = true;
    this.table.drafts.forget(this.key);
  }

  /** Takes up what another device changed at the same time. If both changed one field, the user chooses. */
  async #mergeOtherDevice({ base, value: theirs }: Kept<Value>): Promise<void> {
    const mine = copy(this.value);
    if (!same(base, this.#base)) return;
    const { answer } = await this.table.ask<Merged>({ type: "merge", edits: { base, mine, theirs }, resolutions: [] });
    if (!answer || answer.conflicts.length > 0 || !same(mine, copy(this.value))) return;
    this.value = answer.value as Value;
    this.keep();
    this.table.drafts.choose(this.key, "this");
  }

  async #trySaving(send: Send, tries: number): Promise<boolean> {
    if (!(await this.merge())) return false;
    const blocked = await this.#latest.store(copy(this.value), send);
    if (blocked?.ground === "stale" && tries > 1) return (await this.#reload()) && this.#trySaving(send, tries - 1);
    this.blocked = blocked;
    return !blocked;
  }

  async #reload(): Promise<boolean> {
    const { answer, blocked } = await this.load();
    this.#latest = answer ?? this.#latest;
    this.blocked = blocked;
    return !blocked;
  }
}
