import { untrack } from "svelte";
import { SvelteMap } from "svelte/reactivity";
import { type Outcome, randomId } from "../../net/outcome";
import { DeviceStorage } from "../../reader/storage";
import type { DraftChange, SeatDraft } from "../../wire";

const UPLOAD_MS = 700;
/** How many past revisions a copy lists. An upload's answer may be lost, so the server may hold any of them. */
const REVISIONS_KEPT = 8;

/** This device's copy of a draft. */
interface Copy {
  /** Absent for a discarded draft, until the server has been told. */
  text?: string;
  revision: string;
  /** The revisions that this one may replace: those that it was made from. */
  seen: string[];
  uploaded: boolean;
  /** What another device wrote meanwhile. Both stay until the reader chooses. */
  rival?: SeatDraft;
}

interface DraftServer {
  list(): Promise<Outcome<SeatDraft[]>>;
  /** Answers with the server's conflicting draft, if there is one. */
  save(change: DraftChange): Promise<Outcome<SeatDraft | null>>;
}

/** One seat's unfinished work, as JSON under keys that the editors choose. It follows the seat to any device. */
export class Drafts {
  /** Whether the server has been asked for its drafts since the page opened. */
  ready = $state(false);

  readonly #device: DeviceStorage<Copy>;
  readonly #copies: SvelteMap<string, Copy>;
  #uploading: string[] = [];
  #timer: number | undefined;

  constructor(
    seat: string,
    private readonly server: DraftServer,
    signal: AbortSignal,
  ) {
    this.#device = new DeviceStorage(`drafts.${seat}.`);
    this.#copies = new SvelteMap(this.#device.entries());
    this.#device.watch(signal, (key, copy) => this.#hold(key, copy));
    const follow = () => (document.hidden ? this.#uploadAll() : void this.sync());
    document.addEventListener("visibilitychange", follow, { signal });
  }

  /** The keys of drafts that were changed both here and on another device. */
  get contested(): string[] {
    return [...this.#copies].flatMap(([key, { rival }]) => (rival ? [key] : []));
  }

  /** A fresh copy of the draft, if there is one. It changes when another tab or device changes the draft. */
  read<Value>(key: string): Value | undefined {
    const text = this.#copies.get(key)?.text;
    return text === undefined ? undefined : (JSON.parse(text) as Value);
  }

  /** The other device's version of a contested draft. */
  readOther<Value>(key: string): Value | undefined {
    const text = this.#copies.get(key)?.rival?.text;
    return text ? (JSON.parse(text) as Value) : undefined;
  }

  write(key: string, value: unknown): void {
    const text = JSON.stringify(value);
    untrack(() => this.#change(key, text));
  }

  forget(key: string): void {
    untrack(() => this.#change(key, undefined));
  }

  /** Resolves a contested draft by keeping this device's version or the other's. */
  choose(key: string, which: "this" | "other"): void {
    const copy = this.#copies.get(key);
    if (!copy?.rival) return;
    this.#keep(
      key,
      which === "other" ? copyOf(copy.rival) : { ...copy, seen: [copy.rival.revision], rival: undefined },
    );
    this.#uploadAll();
  }

  /** Takes the server's drafts, except where this device has changes, which it uploads. */
  async sync(): Promise<void> {
    const before = Object.fromEntries(this.#copies);
    const { answer } = await this.server.list();
    this.ready = true;
    if (!answer) return;
    const take = (key: string, draft: SeatDraft | undefined) => {
      const copy = this.#copies.get(key);
      const isSettled = copy === before[key] && (copy?.uploaded ?? true);
      if (isSettled && copy?.revision !== draft?.revision) this.#keep(key, draft && copyOf(draft));
    };
    for (const draft of answer) take(draft.key, draft);
    for (const key of Object.keys(before)) if (answer.every((draft) => draft.key !== key)) take(key, undefined);
    this.#uploadAll();
  }

  #change(key: string, text: string | undefined): void {
    const copy = this.#copies.get(key);
    if (copy?.text === text) return;
    if (text === undefined && copy?.rival) return this.#keep(key, copyOf(copy.rival));
    this.#keep(key, { seen: [], ...copy, text, revision: randomId(), uploaded: false });
    this.#timer ??= window.setTimeout(() => this.#uploadAll(), UPLOAD_MS);
  }

  #uploadAll(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const key of this.#copies.keys()) void this.#upload(key);
  }

  async #upload(key: string): Promise<void> {
    const copy = this.#copies.get(key);
    if (!copy || copy.uploaded || copy.rival || this.#uploading.includes(key)) return;
    const { text, revision } = copy;
    const seen = [...copy.seen.filter((other) => other !== revision), revision].slice(-REVISIONS_KEPT);
    this.#keep(key, { ...copy, seen });
    this.#uploading.push(key);
    const { answer: rival, blocked } = await this.server.save({ key, text, revision, replaces: seen });
    this.#uploading = this.#uploading.filter((other) => other !== key);

    const now = this.#copies.get(key);
    if (!now) return;
    // A draft too large for the server stays on this device, and must still be able to replace the uploaded revision.
    if (blocked) return this.#keep(key, { ...now, seen: now.seen.filter((other) => other !== revision) });
    if (rival && !now.seen.includes(rival.revision)) {
      return this.#keep(key, now.text === undefined || now.text === rival.text ? copyOf(rival) : { ...now, rival });
    }
    if (rival || now.revision !== revision) return this.#upload(key);
    this.#keep(key, text === undefined ? undefined : { ...now, uploaded: true });
  }

  #keep(key: string, copy: Copy | undefined): void {
    this.#hold(key, copy);
    this.#device.write(key, copy);
  }

  #hold(key: string, copy: Copy | undefined): void {
    if (copy) this.#copies.set(key, copy);
    else this.#copies.delete(key);
  }
}

function copyOf({ text, revision }: SeatDraft): Copy {
  return { text, revision, seen: [revision], uploaded: true };
}
