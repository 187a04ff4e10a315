import { SvelteMap } from "svelte/reactivity";
import { request, requestFile } from "../../net/http";
import { failure, type Outcome } from "../../net/outcome";
import { t } from "../../reader/reader.svelte";
import type { DocumentId, Id } from "../../wire";

export type PortraitOwner = { character: Id } | { document: DocumentId };

/** A portrait's width and height in pixels. At this size even noise stays well within the server's limit. */
const SIDE = 320;
const QUALITY = 0.85;
/** The background behind a transparent picture. */
const BACKDROP = "#222d4b";
const RETRY_MS = 5_000;

/** A table's portraits. An `img` cannot send a token, so each is fetched here and shown from memory. */
export class PortraitCache {
  readonly #shown = new SvelteMap<string, string>();
  readonly #asked = new Set<string>();

  constructor(
    private readonly table: string,
    private readonly token: string,
  ) {}

  /** A picture's object URL, once it has loaded. */
  src(picture: string | null | undefined): string | undefined {
    if (!picture) return undefined;
    if (!this.#asked.has(picture)) void this.#fetch(picture);
    return this.#shown.get(picture);
  }

  /** Shrinks and uploads a portrait, in any format that the browser can decode. */
  async set(owner: PortraitOwner, file: File): Promise<Outcome<unknown>> {
    const small = await shrink(file).catch(() => null);
    if (!small) return failure(t("portrait-unreadable", { file: file.name }));
    return request(this.token, "PUT", this.#path(owner), small);
  }

  remove(owner: PortraitOwner): Promise<Outcome<unknown>> {
    return request(this.token, "DELETE", this.#path(owner));
  }

  async #fetch(picture: string): Promise<void> {
    this.#asked.add(picture);
    const { answer } = await requestFile(this.token, this.#path({ picture }));
    if (!answer) return void setTimeout(() => this.#forget(picture), RETRY_MS);
    const reader = new FileReader();
    reader.onload = () => this.#shown.set(picture, reader.result as string);
    reader.readAsDataURL(answer);
  }

  /** Drops a picture from the cache. Components that still show it fetch it again. */
  #forget(picture: string): void {
    this.#asked.delete(picture);
    this.#shown.set(picture, "");
    this.#shown.delete(picture);
  }

  #path(query: PortraitOwner | { picture: string }): string {
    const pairs = Object.entries(query).map(([name, value]) => [name, String(value)]);
    return `tables/${this.table}/portraits?${new URLSearchParams(pairs)}`;
  }
}

/** Crops a picture to a small square without metadata. A tall one is cropped near the top, where the face is. */
async function shrink(file: File): Promise<Blob | null> {
  const picture = await createImageBitmap(file);
  const { width, height } = picture;
  const cut = Math.min(width, height);
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const context = canvas.getContext("2d");
  if (!context) return null;
  context.fillStyle = BACKDROP;
  context.fillRect(0, 0, SIDE, SIDE);
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, (width - cut) / 2, (height - cut) / 8, cut, cut, 0, 0, SIDE, SIDE);
  picture.close();
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", QUALITY));
}
