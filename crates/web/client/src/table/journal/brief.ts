import type { ShownCard } from "../../wire";

/** A journal card as one clause, without its lines of detail. */
export function inBrief({ headline, badge, dice, total }: Omit<ShownCard, "style" | "working">): string {
  const said = headline.map(({ text }) => text).join("");
  const clause = said.replace(/[.。]$/, "");
  if (badge) return `${clause} [${badge[0]}]`;
  // A headline that is a sentence includes its outcome, while the title of a roll does not.
  if (clause !== said || !total) return clause;
  // "+ 1 = 13" carries on from the dice, and means nothing without them.
  const counted = /^[-+−×]/.test(total) ? dice.filter(({ dropped }) => !dropped) : [];
  return [clause, ...counted.map(({ shows }) => `[${shows}]`), total].join(" ");
}
