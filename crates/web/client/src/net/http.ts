import { reader, t } from "../reader/reader.svelte";
import type { Blocked } from "../wire";
import { failure, type Outcome } from "./outcome";

/** Calls `/api/PATH`. A file is sent as it is, and any other body as JSON. */
export async function request<T>(token: string, method: string, path: string, body?: unknown): Promise<Outcome<T>> {
  const isFile = body instanceof Blob;
  const headers = {
    Authorization: `Bearer ${token}`,
    "Accept-Language": reader.lang,
    "Content-Type": isFile ? "application/octet-stream" : "application/json",
  };
  try {
    const response = await fetch(`/api/${path}`, { method, headers, body: isFile ? body : JSON.stringify(body) });
    const json: unknown = await response.json();
    return response.ok ? { answer: json as T } : { blocked: json as Blocked };
  } catch {
    return failure(t("unreachable"));
  }
}
