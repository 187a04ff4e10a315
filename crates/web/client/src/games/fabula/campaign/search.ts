import type { Topic } from "../../../wire";

/** The topics that hold every typed word. Where the words are found in rows alone, only those rows are kept. */
export function search(topics: Topic[], typed: string): Topic[] {
  const words = fold(typed).split(/\s+/).filter(Boolean);
  const holdsAll = (texts: string[]) => words.every((word) => fold(texts.join("\n")).includes(word));

  return topics.flatMap((topic) => {
    const heading = [topic.title, topic.rule, ...topic.columns];
    if (holdsAll([...heading, ...topic.notes])) return [topic];
    const rows = topic.rows.filter((row) => holdsAll([...heading, ...row]));
    return rows.length > 0 ? [{ ...topic, rows }] : [];
  });
}

/** Letter case and full-width forms make no difference. */
function fold(text: string): string {
  return text.normalize("NFKC").toLowerCase();
}
