/** What this device remembers. A browser may forbid storage, and then the page works and forgets. */

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(`fableloom.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: string | undefined): void {
  try {
    if (value === undefined) localStorage.removeItem(`fableloom.${key}`);
    else localStorage.setItem(`fableloom.${key}`, value);
  } catch {
    // Forgetting is all that can be done.
  }
}
