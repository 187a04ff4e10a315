import type { Topic } from "../../wire";

interface Listed {
  name: string;
  summary: string;
  keywords: string[];
}

/** Those that have every word sought. */
export function search<Entry extends Listed>(entries: Entry[], sought: string): Entry[] {
  return entries.filter(({ name, summary, keywords }) => holdAll([name, summary, ...keywords], sought));
}

/** The topics that have every word sought. Where the words are found in rows alone, only those rows are kept. */
export function searchTopics(topics: Topic[], sought: string): Topic[] {
  return topics.flatMap((topic) => {
    const heading = [topic.title, topic.rule, ...topic.columns];
    if (holdAll([...heading, ...topic.notes], sought)) return [topic];
    const rows = topic.rows.filter((row) => holdAll([...heading, ...row], sought));
    return rows.length > 0 ? [{ ...topic, rows }] : [];
  });
}

/** The words' order, letter case and full-width forms make no difference. */
function holdAll(texts: string[], sought: string): boolean {
  const fold = (text: string) => text.normalize("NFKC").toLowerCase();
  const text = fold(texts.join("\n"));
  return fold(sought)
    .split(/\s+/)
    .every((word) => text.includes(word));
}
