import type { ClientFrame, ServerFrame } from "../wire";

/** The connection counts as lost after this much silence: two and a half of the server's heartbeats. */
const SILENCE_MS = 25_000;
const ANSWER_MS = 4_000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 3_000;

export interface Listener<Game> {
  opened(): void;
  received(frame: ServerFrame<Game>): void;
  lost(): void;
}

/** A WebSocket that reconnects until it is stopped. */
export class Socket<Game> {
  #socket: WebSocket | undefined;
  #timer: number | undefined;
  #retryMs = FIRST_RETRY_MS;
  readonly #stopped = new AbortController();

  constructor(
    private readonly path: string,
    private readonly listener: Listener<Game>,
  ) {
    const { signal } = this.#stopped;
    addEventListener("online", () => this.#wake(), { signal });
    addEventListener("offline", () => this.#wake(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake(), { signal });
    this.#open();
  }

  /** Drops the frame while disconnected. A caller that needs an answer sends it again after reconnecting. */
  send(frame: ClientFrame): void {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(frame));
  }

  /** Treats the connection as lost unless a frame arrives soon. */
  expectAnswer(): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#after(ANSWER_MS, () => this.#lose());
  }

  /** Disconnects and retries after the longest delay, for a refusal that may be temporary. */
  retryLater(): void {
    this.#drop();
    this.#after(LAST_RETRY_MS, () => this.#open());
  }

  stop(): void {
    this.#stopped.abort();
    this.#drop();
  }

  #open(): void {
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}${this.path}`);
    this.#socket = socket;
    this.#after(ANSWER_MS, () => this.#lose());
    socket.onopen = () => {
      this.#after(SILENCE_MS, () => this.#lose());
      this.listener.opened();
    };
    socket.onclose = () => this.#lose();
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      this.#retryMs = FIRST_RETRY_MS;
      this.#after(SILENCE_MS, () => this.#lose());
      this.listener.received(JSON.parse(data) as ServerFrame<Game>);
    };
  }

  /** A phone that has slept may hold a socket that looks open and is not. */
  #wake(): void {
    if (!this.#socket) return this.#open();
    this.send({ type: "ping" });
    this.expectAnswer();
  }

  #lose(): void {
    this.#drop();
    this.#after(this.#retryMs, () => this.#open());
    this.#retryMs = Math.min(2 * this.#retryMs, LAST_RETRY_MS);
    this.listener.lost();
  }

  #drop(): void {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  #after(ms: number, then: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(then, ms);
  }
}
