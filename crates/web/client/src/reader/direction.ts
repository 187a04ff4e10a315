/** Keeps right-to-left names from reordering the sentence around them. The server does the same for its sentences. */

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

export function isolated<Value>(value: Value): Value | string {
  return typeof value === "string" && RIGHT_TO_LEFT.test(value) ? `\u2068${value}\u2069` : value;
}

export function withoutIsolates(text: string): string {
  return text.replace(/[\u2068\u2069]/g, "");
}
