const fold = (text: string) => text.normalize("NFKC").toLowerCase();

interface Listed {
  name: string;
  summary: string;
  keywords: string[];
}

/** Those that have every word sought, in any order. */
export function search<Entry extends Listed>(entries: Entry[], sought: string): Entry[] {
  const words = fold(sought).split(/\s+/);
  return entries.filter(({ name, summary, keywords }) => {
    const text = fold([name, summary, ...keywords].join(" "));
    return words.every((word) => text.includes(word));
  });
}
