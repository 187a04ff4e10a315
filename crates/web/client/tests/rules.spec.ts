import { searchTopics } from "../src/rules/search";
import type { Topic } from "../src/wire";
import { ARIA } from "./fabula";
import { expect, type Person, test } from "./harness";

async function firstFound(person: Person, sought: string, rule: string): Promise<void> {
  await person.type("input[type=search]", sought);
  await expect(person.page.locator("[data-topic]").first(), sought).toHaveAttribute("data-topic", rule);
}

test("Fabula Ultima's rules are searched in the reader's language, and by id", async ({ club }) => {
  const gm = await club.demo("fabula");
  const aria = await club.join(gm, ARIA, { locale: "ja" });
  for (const person of [gm, aria]) await person.tap("[data-tab=rules]");
  await firstFound(gm, "rest", "RST-1");
  await firstFound(gm, "crisis", "HP-1");
  await firstFound(gm, "RST-4", "RST-1");
  await firstFound(aria, "休息", "RST-1");
  await aria.type("input[type=search]", "火山");
  await expect(aria.page.locator("[data-topic] tbody tr")).toHaveText([/極大\s*d20/]);
});

test("every seat at Destiny & Fate has the rules", async ({ club }) => {
  const gm = await club.demo("destiny");
  const player = await club.join(gm, 0, { locale: "zh-TW" });
  const screen = await club.visit(await club.link(gm, "screen"));
  for (const person of [gm, player, screen]) await person.tap("[data-tab=rules]");
  await firstFound(player, "上限", "FAT-1");
  await firstFound(screen, "phobia", "DES-19");
  await gm.tap(gm.button("Prices"));
  await expect(gm.page.locator("[data-topic]")).toHaveCount(3);
  await firstFound(gm, "fat-20", "FAT-19");
});

const topic = (title: string, rule: string, rows: string[][], covers: string[] = []): Topic => {
  return { title, chapter: "", rule, covers, columns: [], rows, notes: [] };
};
const rows = [
  ["Low", "d8", "Farmland, where you can rest"],
  ["High", "d12", "Forest"],
];
const travel = topic("Travel", "TBL-13", rows);
const rest = topic("Rest", "TBL-1", [["Opportunities"], ["Armour"], ["ファンブル"]], ["RST-2"]);
const found = (sought: string) => searchTopics([travel, rest], sought);

test("a search keeps a whole topic for its title, and otherwise the rows that match", () => {
  expect(found(" TRAVEL ")).toEqual([travel]);
  expect(found("travel ｄ１２")).toEqual([{ ...travel, rows: [rows[1]] }]);
  expect(found("low high")).toEqual([travel]);
  expect(found("low swamp")).toEqual([]);
});

test("a search puts titles first, and matches the starts of words, in any form or spelling", () => {
  expect(found("rest")).toEqual([rest, { ...travel, rows: [rows[0]] }]);
  expect(found("opportunity")[0]?.rows).toEqual([["Opportunities"]]);
  expect(found("resting armor")[0]?.rows).toEqual([["Armour"]]);
  expect(found("ふぁんぶる")[0]?.rows).toEqual([["ファンブル"]]);
});

test("a rule's id finds its own topic alone, and a series finds all of its topics", () => {
  expect(found("tbl-1")).toEqual([rest]);
  expect(found("ＲＳＴー２")).toEqual([rest]);
  expect(found("TBL-")).toEqual([travel, rest]);
});
