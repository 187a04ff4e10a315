/** The browser's storage. Where it is forbidden, the page works without remembering anything. */

const PREFIX = "fableloom.";

type Area = "localStorage" | "sessionStorage";

export function readStored(key: string, area: Area = "localStorage"): string | undefined {
  try {
    return window[area].getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeStored(key: string, value: string | undefined, area: Area = "localStorage"): void {
  try {
    if (value === undefined) window[area].removeItem(PREFIX + key);
    else window[area].setItem(PREFIX + key, value);
  } catch {
    // Storage is forbidden or full, so the value is not kept.
  }
}

/** A JSON value for one browser tab, which other tabs cannot change. A new tab starts from the last one written. */
export class TabStorage<Value> {
  constructor(private readonly key: string) {}

  read(): Value | undefined {
    const text = readStored(this.key, "sessionStorage") ?? readStored(this.key);
    writeStored(this.key, text ?? "null", "sessionStorage");
    return parse(text);
  }

  write(value: Value): void {
    const text = JSON.stringify(value);
    writeStored(this.key, text, "sessionStorage");
    writeStored(this.key, text);
  }
}

/** JSON values under keys with one prefix, shared by every tab. */
export class DeviceStorage<Value> {
  constructor(private readonly prefix: string) {}

  entries(): [string, Value][] {
    return storedKeys().flatMap((stored) => {
      const key = this.#keyOf(stored);
      const value = key === undefined ? undefined : parse<Value>(readStored(this.prefix + key));
      return key === undefined || value === undefined ? [] : [[key, value]];
    });
  }

  write(key: string, value: Value | undefined): void {
    writeStored(this.prefix + key, JSON.stringify(value));
  }

  /** Calls `changed` whenever another tab writes one of the keys. */
  watch(signal: AbortSignal, changed: (key: string, value: Value | undefined) => void): void {
    const hear = (event: StorageEvent) => {
      const key = this.#keyOf(event.key ?? "");
      if (key !== undefined) changed(key, parse(readStored(this.prefix + key)));
    };
    addEventListener("storage", hear, { signal });
  }

  #keyOf(stored: string): string | undefined {
    const start = PREFIX + this.prefix;
    return stored.startsWith(start) ? stored.slice(start.length) : undefined;
  }
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

function parse<Value>(text: string | undefined): Value | undefined {
  try {
    return (JSON.parse(text ?? "null") as Value | null) ?? undefined;
  } catch {
    return undefined;
  }
}
