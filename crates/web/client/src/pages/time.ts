import { reader } from "../reader/reader.svelte";

/** A day and a time, in the reader's language. */
export function moment(time: number): string {
  return new Intl.DateTimeFormat(reader.lang, { dateStyle: "medium", timeStyle: "short" }).format(time);
}
