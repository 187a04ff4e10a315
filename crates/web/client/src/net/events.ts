import { reader, t } from "../reader/reader.svelte";
import type { Blocked } from "../wire";
import { failure, type Outcome } from "./outcome";

/** Posts to `/api/PATH`, and yields its server-sent events. Aborting ends the stream without an error. */
export async function* events<T>(
  token: string,
  path: string,
  body: unknown,
  signal: AbortSignal,
): AsyncGenerator<Outcome<T>> {
  const headers = { Authorization: `Bearer ${token}`, "Accept-Language": reader.lang };
  try {
    const response = await fetch(`/api/${path}`, { method: "POST", headers, signal, body: JSON.stringify(body) });
    if (!response.ok || !response.body) return yield { blocked: (await response.json()) as Blocked };
    const text = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let read = await text.read(); !read.done; read = await text.read()) {
      const whole = (unfinished + read.value).split("\n\n");
      unfinished = whole.pop() ?? "";
      for (const event of whole) yield { answer: JSON.parse(event.slice("data:".length)) as T };
    }
  } catch {
    if (!signal.aborted) yield failure(t("unreachable"));
  }
}
