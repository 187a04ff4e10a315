/** One entry of a list, in a form that a field can be bound to. */
export interface Place<Entry> {
  value: Entry;
}

export function placeOf<Entry>(list: Entry[], index: number, entry: Entry): Place<Entry> {
  return {
    get value() {
      return entry;
    },
    set value(replacement) {
      list[index] = replacement;
    },
  };
}
