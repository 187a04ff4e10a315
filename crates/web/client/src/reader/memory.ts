/** What this device remembers. A browser may forbid storage, and then the page works and forgets. */

const PREFIX = "fableloom.";

type Area = "localStorage" | "sessionStorage";

export function recall(key: string, area: Area = "localStorage"): string | undefined {
  try {
    return window[area].getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: string | undefined, area: Area = "localStorage"): void {
  try {
    if (value === undefined) window[area].removeItem(PREFIX + key);
    else window[area].setItem(PREFIX + key, value);
  } catch {
    // Forgetting is all that can be done.
  }
}

/** JSON that is this tab's own, so that another tab cannot change it. A new tab starts from the latest of any. */
export class TabMemory<Value> {
  constructor(private readonly key: string) {}

  read(): Value | undefined {
    const text = recall(this.key, "sessionStorage") ?? recall(this.key);
    remember(this.key, text ?? "null", "sessionStorage");
    return parse(text);
  }

  write(value: Value): void {
    const text = JSON.stringify(value);
    remember(this.key, text, "sessionStorage");
    remember(this.key, text);
  }
}

/** JSON under many keys that begin alike, which every tab shares. */
export class DeviceMemory<Value> {
  constructor(private readonly prefix: string) {}

  entries(): [string, Value][] {
    return storedKeys().flatMap((stored) => {
      const key = this.#keyOf(stored);
      const value = key === undefined ? undefined : parse<Value>(recall(this.prefix + key));
      return key === undefined || value === undefined ? [] : [[key, value]];
    });
  }

  write(key: string, value: Value | undefined): void {
    remember(this.prefix + key, JSON.stringify(value));
  }

  /** Tells of what other tabs write. */
  watch(signal: AbortSignal, changed: (key: string, value: Value | undefined) => void): void {
    const hear = (event: StorageEvent) => {
      const key = this.#keyOf(event.key ?? "");
      if (key !== undefined) changed(key, parse(recall(this.prefix + key)));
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
