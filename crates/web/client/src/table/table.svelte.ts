import same from "fast-deep-equal";
import { createContext } from "svelte";
import { SvelteMap } from "svelte/reactivity";
import { request } from "../net/http";
import { failure, type Outcome, randomId } from "../net/outcome";
import { Socket } from "../net/socket";
import type { Draft } from "../offers/draft";
import type { MenuPick } from "../offers/menus";
import { reader, t } from "../reader/reader.svelte";
import { settle } from "../ui/settle";
import type { Blocked, ClientFrame, Id, Imports, Menus, Page, Query, ServerFrame, Speaker, TableView } from "../wire";
import { Drafts } from "./drafts.svelte";
import { Gallery } from "./gallery";
import { Journal } from "./journal.svelte";

type Request = Extract<ClientFrame, { id: string }>;

/** A refusal to show, and for the GM the way past it. */
export interface Refused {
  blocked: Blocked;
  allow?: () => void;
}

/** One seat's live link to its table. `Game` is that game's view. */
export class Table<Game = unknown> {
  /** Absent until the server first speaks. */
  view: TableView<Game> | undefined = $state.raw();
  /** Goes up with every update. Read it in an effect to ask a query again. */
  revision = $state(0);
  online = $state(false);
  /** Whether the link has failed since it last worked. */
  lost = $state(false);
  /** Why this seat cannot come back, if it cannot. */
  farewell: Extract<ServerFrame<Game>, { type: "closed" }> | undefined = $state.raw();
  /** Whether a tap is still on its way to the disk. */
  busy = $state(false);
  refused: Refused | undefined = $state.raw();
  /** The chat line being typed, which outlives a change of tab. */
  unsaid = $state("");
  /** The character that chat is spoken as. */
  speaker: Speaker | undefined = $state.raw();
  whisper: { name: string; to: Id[] } | undefined = $state.raw();

  readonly journal = new Journal();
  readonly gallery: Gallery;
  /** What the editors have not saved yet. */
  readonly drafts: Drafts;
  /** Half-filled offers, which outlive the panels that show them. */
  readonly forms = new SvelteMap<string, Draft>();
  /** The action that a player has picked, which outlives a look at another tab. */
  readonly pick: MenuPick = $state({});

  readonly #socket: Socket<Game>;
  readonly #waiting = new SvelteMap<string, { frame: Request; resolve: (outcome: Outcome<unknown>) => void }>();
  #lang = reader.lang;
  /** How far the journal goes, while it is held in the reader's language. */
  #seq: number | undefined;
  /** The key of each menu that is open, or none for a list of them all. */
  readonly #openMenus: (string | undefined)[] = [];
  #menus: Menus = "folded";

  constructor(
    readonly id: string,
    readonly token: string,
  ) {
    this.gallery = new Gallery(id, token);
    this.drafts = new Drafts(`${id}.${token.slice(0, 8)}`);
    this.#socket = new Socket<Game>(`/api/tables/${id}/socket`, {
      opened: () => {
        this.#socket.send({ type: "hello", token, lang: this.#lang, after: this.#seq, menus: this.#menus });
        for (const { frame } of this.#waiting.values()) this.#socket.send(frame);
      },
      heard: (frame) => this.#hear(frame),
      lost: () => {
        this.online = false;
        this.lost = true;
      },
    });
  }

  get isGm(): boolean {
    return this.view?.role === "gm";
  }

  /** Whether this seat may set aside what blocks it. */
  mayWaive(blocked: Blocked | null | undefined): boolean {
    return this.isGm && blocked?.ground === "rule";
  }

  /** Sends the command that a tap stands for, and shows any refusal. Tells whether it was accepted. */
  async play(command: unknown, waive = false): Promise<boolean> {
    if (this.busy) return false;
    this.busy = true;
    this.refused = undefined;
    settle();
    const blocked = await this.send(command, waive);
    settle();
    this.busy = false;
    if (blocked) this.refuse(blocked, () => void this.play(command, true));
    return !blocked;
  }

  /** Sends a command until it is answered, and leaves any refusal to the caller. */
  async send(command: unknown, waive = false): Promise<Blocked | undefined> {
    const outcome = this.#request({ type: "command", id: randomId(), command, waive });
    this.#socket.expectAnswer();
    return (await outcome).blocked;
  }

  /** The protocol says which `Answer` each query gives. */
  ask<Answer>(query: Query): Promise<Outcome<Answer>> {
    return this.#request({ type: "query", id: randomId(), query }) as Promise<Outcome<Answer>>;
  }

  importFile(file: File): Promise<Outcome<Imports>> {
    return request(this.token, "POST", `tables/${this.id}/imports?name=${encodeURIComponent(file.name)}`, file);
  }

  refuse(blocked: Blocked, allow?: () => void): void {
    this.refused = { blocked, allow: this.mayWaive(blocked) ? allow : undefined };
  }

  async readEarlier(): Promise<void> {
    const { answer } = await this.ask<Page>({ type: "journal", before: this.journal.entries[0]?.seq ?? 0 });
    if (answer) this.journal.precede(answer);
  }

  followLanguage(): void {
    if (this.#lang === reader.lang) return;
    this.#lang = reader.lang;
    this.#seq = undefined;
    this.#socket.send({ type: "lang", lang: this.#lang });
  }

  /** Has one menu come with its offers, or all of them, until the function that this gives is called. */
  unfold(key?: string): () => void {
    this.#openMenus.push(key);
    this.#askForMenus();
    return () => {
      this.#openMenus.splice(this.#openMenus.indexOf(key), 1);
      this.#askForMenus();
    };
  }

  leave(): void {
    this.#socket.stop();
  }

  #askForMenus(): void {
    // One menu often closes as another opens, which the server need not hear of.
    queueMicrotask(() => {
      const menus = menusFor(this.#openMenus);
      if (!same(menus, this.#menus)) this.#socket.send({ type: "menus", menus });
      this.#menus = menus;
    });
  }

  #request(frame: Request): Promise<Outcome<unknown>> {
    // The server hangs up on a longer frame, which would then be sent again for ever.
    const bytes = new Blob([JSON.stringify(frame)]).size;
    if (this.view && bytes > this.view.frame_bytes) return Promise.resolve(failure(t("too-large")));
    this.#socket.send(frame);
    return new Promise((resolve) => this.#waiting.set(frame.id, { frame, resolve }));
  }

  #answer(id: string, outcome: Outcome<unknown>): void {
    this.#waiting.get(id)?.resolve(outcome);
    this.#waiting.delete(id);
  }

  #hear(frame: ServerFrame<Game>): void {
    switch (frame.type) {
      case "update":
        this.view = frame.view ?? this.view;
        this.journal.follow(frame);
        if (frame.reset || this.#seq !== undefined) this.#seq = frame.seq;
        this.revision += 1;
        this.online = true;
        this.lost = false;
        return;
      case "accepted":
        return this.#answer(frame.id, { answer: frame.seq });
      case "answer":
        return this.#answer(frame.id, { answer: frame.answer });
      case "refused":
        return this.#answer(frame.id, { blocked: frame.blocked });
      case "closed":
        this.farewell = frame;
        return this.leave();
      case "heartbeat":
        return;
    }
  }
}

/** The table that a component sits at. */
export const [useTable, provideTable] = createContext<Table>();

function menusFor(keys: (string | undefined)[]): Menus {
  const [open] = keys;
  if (keys.length === 0) return "folded";
  return open !== undefined && keys.every((key) => key === open) ? { open } : "whole";
}
