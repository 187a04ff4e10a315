interface Listed {
  name: string;
  summary: string;
  keywords: string[];
}

const KATAKANA_TO_HIRAGANA = "あ".charCodeAt(0) - "ア".charCodeAt(0);

/** Normalises what a search ignores: letter case, full-width forms, and which kana a word is written in. */
export function fold(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + KATAKANA_TO_HIRAGANA));
}

export const wordsOf = (sought: string): string[] => fold(sought).match(/[^\s,、。?]+/g) ?? [];

/** The entries that have every word sought, in any order. */
export function search<Entry extends Listed>(entries: Entry[], sought: string): Entry[] {
  const words = wordsOf(sought);
  return entries.filter(({ name, summary, keywords }) => {
    const text = fold([name, summary, ...keywords].join("\n"));
    return words.every((word) => text.includes(word));
  });
}
