import { EventSourceParserStream } from "eventsource-parser/stream";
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
    const stream = response.body.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
    // Older Safari cannot iterate a stream with `for await`.
    const messages = stream.getReader();
    for (let read = await messages.read(); !read.done; read = await messages.read()) {
      yield { answer: JSON.parse(read.value.data) as T };
    }
  } catch {
    if (!signal.aborted) yield failure(t("unreachable"));
  }
}
