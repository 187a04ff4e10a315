/** A writable reference to one entry of a list, so that a field can bind to it. */
export interface EntryRef<Entry> {
  value: Entry;
}

export function entryRef<Entry>(list: Entry[], index: number, entry: Entry): EntryRef<Entry> {
  return {
    get value() {
      return entry;
    },
    set value(replacement) {
      list[index] = replacement;
    },
  };
}
