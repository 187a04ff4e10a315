import { SvelteMap } from "svelte/reactivity";
import { request, requestFile } from "../../net/http";
import { failure, type Outcome } from "../../net/outcome";
import { t } from "../../reader/reader.svelte";
import type { DocumentId, Id } from "../../wire";

export type Sitter = { character: Id } | { document: DocumentId };

/** Pixels along a portrait's side. Even noise then comes well within the server's limit. */
const SIDE = 320;
const QUALITY = 0.85;
/** What shows through a transparent picture. */
const BACKDROP = "#222d4b";
const RETRY_MS = 5_000;

/** A table's portraits. An `img` cannot send a token, so each is fetched here and shown from memory. */
export class Gallery {
  readonly #shown = new SvelteMap<string, string>();
  readonly #asked = new Set<string>();

  constructor(
    private readonly table: string,
    private readonly token: string,
  ) {}

  /** The address of a picture, once it has come. */
  src(picture: string | null | undefined): string | undefined {
    if (!picture) return undefined;
    if (!this.#asked.has(picture)) void this.#fetch(picture);
    return this.#shown.get(picture);
  }

  /** Takes any picture that the browser can show. */
  async set(sitter: Sitter, file: File): Promise<Outcome<unknown>> {
    const small = await shrink(file).catch(() => null);
    if (!small) return failure(t("portrait-unreadable", { file: file.name }));
    return request(this.token, "PUT", this.#path(sitter), small);
  }

  remove(sitter: Sitter): Promise<Outcome<unknown>> {
    return request(this.token, "DELETE", this.#path(sitter));
  }

  async #fetch(picture: string): Promise<void> {
    this.#asked.add(picture);
    const { answer } = await requestFile(this.token, this.#path({ picture }));
    if (!answer) return void setTimeout(() => this.#forget(picture), RETRY_MS);
    const reader = new FileReader();
    reader.onload = () => this.#shown.set(picture, reader.result as string);
    reader.readAsDataURL(answer);
  }

  /** Whatever still shows the picture hears of this, and asks again. */
  #forget(picture: string): void {
    this.#asked.delete(picture);
    this.#shown.set(picture, "");
    this.#shown.delete(picture);
  }

  #path(query: Sitter | { picture: string }): string {
    const pairs = Object.entries(query).map(([name, value]) => [name, String(value)]);
    return `tables/${this.table}/portraits?${new URLSearchParams(pairs)}`;
  }
}

/** A small square. It is cut from near the top of a tall picture, where the face is, and holds no camera's notes. */
async function shrink(file: File): Promise<Blob | null> {
  const picture = await createImageBitmap(file);
  const { width, height } = picture;
  const cut = Math.min(width, height);
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const brush = canvas.getContext("2d");
  if (!brush) return null;
  brush.fillStyle = BACKDROP;
  brush.fillRect(0, 0, SIDE, SIDE);
  brush.imageSmoothingQuality = "high";
  brush.drawImage(picture, (width - cut) / 2, (height - cut) / 8, cut, cut, 0, 0, SIDE, SIDE);
  picture.close();
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", QUALITY));
}
