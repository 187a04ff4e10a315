import { notices } from "../../ui/notices.svelte";
import type { JournalEntry, Page, Update } from "../../wire";

/** The part of this seat's journal that the page has loaded, oldest first. */
export class Journal {
  entries: JournalEntry[] = $state.raw([]);
  /** Whether there are older entries to ask for. */
  more = $state(false);

  follow({ reset, more, entries, marks }: Update<unknown>): void {
    if (reset) this.more = more;
    else if (entries.length > 0) notices.announce(entries.map(({ text }) => text).join("\n"));
    const marked = (reset ? [] : this.entries).map((entry) => {
      const mark = marks.findLast(({ seq }) => seq === entry.seq);
      return mark ? { ...entry, undone: mark.undone } : entry;
    });
    this.entries = [...marked, ...entries];
  }

  precede({ entries, more }: Page): void {
    const first = this.entries[0]?.seq ?? Infinity;
    this.entries = [...entries.filter(({ seq }) => seq < first), ...this.entries];
    this.more = more;
  }
}
