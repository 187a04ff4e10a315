import type { Snippet } from "svelte";

/** What must reach the reader whatever is in front: the page and every dialog each draw these. */
class Notices {
  /** Why nothing is getting through, if it is not. */
  trouble: string | undefined = $state();
  /** Draws the work that is waiting to get through. */
  pending: Snippet | undefined = $state.raw();
  /** The latest things for a screen reader to say, each with a number that only rises. */
  news: { number: number; text: string }[] = $state.raw([]);

  get said(): number {
    return this.news.at(-1)?.number ?? 0;
  }

  announce(text: string): void {
    this.news = [...this.news.slice(-2), { number: this.said + 1, text }];
  }
}

export const notices = new Notices();
