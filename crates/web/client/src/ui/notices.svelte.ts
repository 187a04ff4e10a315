import type { Snippet } from "svelte";

/** Notices that must be visible at all times. The page and every dialog each render them. */
class Notices {
  /** The message about a lost connection, if it is lost. */
  trouble: string | undefined = $state();
  /** Renders the commands that are waiting to be sent. */
  pending: Snippet | undefined = $state.raw();
  /** The latest announcements for a screen reader, numbered in rising order. */
  news: { number: number; text: string }[] = $state.raw([]);

  get lastNumber(): number {
    return this.news.at(-1)?.number ?? 0;
  }

  announce(text: string): void {
    this.news = [...this.news.slice(-2), { number: this.lastNumber + 1, text }];
  }
}

export const notices = new Notices();
