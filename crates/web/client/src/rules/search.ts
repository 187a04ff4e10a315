import { fold, wordsOf } from "../ui/search";
import type { Topic } from "../wire";

/**
 * The topics that have every word or rule id sought, those named by the search first. Where the words are found in rows
 * alone, only those rows are kept.
 */
export function searchTopics(topics: Topic[], sought: string): Topic[] {
  const words = wordsOf(sought);
  const found = topics.flatMap((topic) => {
    const unmet = words.filter((word) => !cites(topic, word) && !holds([topic.title], word));
    if (unmet.length === 0) return { topic, named: true };

    const inRows = unmet.filter((word) => !holds([...topic.columns, ...topic.notes], word));
    if (!inRows.every((word) => holds(topic.rows.flat(), word))) return [];
    const rows = topic.rows.filter((row) => inRows.every((word) => holds(row, word)));
    return { topic: rows.length > 0 ? { ...topic, rows } : topic, named: false };
  });
  return found.sort((a, b) => Number(b.named) - Number(a.named)).map(({ topic }) => topic);
}

/** Whether the word is the id of one of the topic's rules, or the start of a series of them, as `RST-` is. */
function cites({ rule, covers }: Topic, word: string): boolean {
  // A Japanese keyboard gives ー for a hyphen.
  const wanted = word.replace(/[ー−–]/, "-").toUpperCase();
  return [rule, ...covers].some((id) => id === wanted || id.replace(/\d+$/, "") === wanted);
}

/**
 * An English word must start a word of the text, so that "rest" does not find "forest", and its ending is ignored.
 * Chinese and Japanese have no spaces, and are found anywhere.
 */
function holds(texts: string[], word: string): boolean {
  const text = fold(texts.join("\n"));
  if (!/^[a-z]+$/.test(word)) return text.includes(word);
  const stem = word.replace(/^(.{4,}?)(ies|es|s|y|ing|ed)$/, "$1");
  return text.split(/[^a-z]+/).some((found) => found.startsWith(stem) || american(found).startsWith(american(stem)));
}

/** One game spells "armor" and "defense", and the other "armour" and "defence". */
const american = (word: string) => word.replace(/^(.{3,})our/, "$1or").replace("efenc", "efens");
