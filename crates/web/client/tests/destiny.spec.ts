import type { Locator } from "@playwright/test";
import { type Club, expect, type Person, test } from "./harness";

const ja = { locale: "ja" } as const;
const GO = "[data-go]";

async function newTable(club: Club): Promise<Person> {
  const gm = await club.host(ja);
  await gm.tap(gm.page.locator("[data-game=destiny] button").last());
  await gm.type(gm.page.getByRole("dialog").getByRole("textbox"), "金曜の卓");
  await gm.tap("dialog .gold");
  await gm.seated();
  return gm;
}

function prompt(person: Person): Locator {
  return person.page.locator("[data-prompt]");
}

/** Types a pair of real dice. */
async function throwDice(person: Person, faces: string) {
  await person.type("[data-slot='/faces'] input", faces);
  await person.tap(prompt(person).locator(GO));
}

/** Rolls the next check of a series, which must be against 65 or 50 with no more Fate paid. */
async function rollNext(person: Person, place: string, sum: string, faces: string) {
  await expect(prompt(person)).toContainText(place);
  await expect(prompt(person)).toContainText(sum);
  await person.tap(prompt(person).locator(GO));
  await throwDice(person, faces);
}

// EX-31, EX-32, AMB-33
test("one point of Fate lifts a chain of attacks, one lifts the evasions, and both are settled", async ({ club }) => {
  const gm = await newTable(club);
  const attack = { attribute: "dexterity", power: { fixed: 5 } };
  const skills = [
    { ...attack, name: "攻撃" },
    { ...attack, name: "トリプルアクセル", hits: 3 },
  ];
  await gm.send(
    { type: "add_character", profile: { name: "葵", starting_fate: 10, attributes: { dexterity: 45 }, skills } },
    { type: "add_character", profile: { name: "蓮", starting_fate: 10, evasion: 30 } },
    { type: "choose_dice", who: 1, real: true },
    { type: "choose_dice", who: 2, real: true },
  );
  const [aoi, ren] = [await club.join(gm, 0, ja), await club.join(gm, 1, ja)];
  await gm.tap(gm.button("シナリオを始める"));
  await gm.tap(`dialog ${GO}`);

  await aoi.tap("[data-menu=attack]");
  await aoi.tap(aoi.page.locator("[data-slot='/chain']").getByRole("button", { name: "トリプルアクセル" }));
  await expect(aoi.page.locator(GO)).toContainText("67%");
  await aoi.type("[data-slot='/effort/fate'] input", "1");
  await expect(aoi.page.locator("[data-form]")).toContainText("45 + 20 = 65");
  await expect(aoi.page.locator(GO)).toContainText("84%");
  await aoi.tap(GO);
  await throwDice(aoi, "7 5");
  await rollNext(aoi, "2/4", "45 + 20 = 65", "6 5");
  await rollNext(aoi, "3/4", "45 + 20 = 65", "5 5");
  await rollNext(aoi, "4/4", "45 + 20 = 65", "9 4");

  await expect(prompt(aoi)).toContainText("蓮を待っています");
  await ren.type("[data-slot='/effort/fate'] input", "1");
  await rollNext(ren, "1/4", "30 + 20 = 50", "4 8");
  await rollNext(ren, "2/4", "30 + 20 = 50", "9 3");
  await rollNext(ren, "3/4", "30 + 20 = 50", "6 5");
  await expect(prompt(ren)).toContainText("失敗");
  await ren.tap("[data-offer=pass]");
  await rollNext(ren, "4/4", "30 + 20 = 50", "2 7");
  await expect(prompt(ren)).toContainText("HP 30 → 25");
  await ren.tap("[data-offer=pass]");

  await expect(gm.page.locator("aside").getByText(/^スワップ → /)).toHaveText([
    ...[57, 56, 55, 49].map((reading) => `スワップ → ${reading}／判定値 65`),
    ...[48, 39, 56, 27].map((reading) => `スワップ → ${reading}／判定値 50`),
  ]);
  await expect(gm.page.locator("[data-character=蓮] [data-pool=hp]")).toContainText("25 / 30");
  for (const player of [aoi, ren]) await expect(player.page.locator("[data-fate]")).toContainText(/10\s*→ 9/);

  await gm.tap(gm.button("シナリオを終える"));
  await gm.tap(`dialog ${GO}`);
  await gm.tap(gm.button("次へ：ロールプレイ"));
  await gm.tap(gm.button("次へ：出会い"));
  await aoi.tap(aoi.page.locator("[data-slot='/subject']").getByRole("button", { name: "蓮" }));
  await aoi.tap(aoi.button("敵対"));
  await aoi.tap(GO);
  await throwDice(aoi, "2");
  await gm.tap(gm.button("次へ：自由な±1"));
  await aoi.tap(aoi.button("敵対：蓮 +1"));
  await gm.tap(gm.button("精算を終える"));

  const rows = (name: string) => gm.page.locator(`[data-statement=${name}] tbody tr`);
  await expect(rows("葵")).toHaveText([/命運\s*10\s*−1\s*9/, /敵対：蓮\s*0\s*3/]);
  await expect(rows("蓮")).toHaveText([/命運\s*10\s*−1\s*9/]);
  await expect(ren.page.locator("[data-fate]")).toContainText("今回 0／5");
});

test("a use is marked in the ledger in two taps, with no roll", async ({ club }) => {
  const gm = await club.demo("destiny");
  const aoi = await club.join(gm, 0);
  await aoi.tap("[data-tab=ledger]");
  const line = aoi.page.locator("[data-line]", { hasText: "Swordplay" });

  aoi.taps = 0;
  await aoi.tap(line);
  await aoi.tap(line.getByRole("button", { name: "Reroll" }));
  expect(aoi.taps).toBe(2);
  await expect(line.getByRole("img", { name: "5 of 6 not yet marked" })).toBeVisible();
  expect(aoi.frames.join()).not.toMatch(/Scene \d|Ticket punch|Signal lamp/);
});

test("a player makes a character, and buys a background at the price shown", async ({ club }) => {
  const gm = await newTable(club);
  const player = await club.visit(await club.link(gm, "invite"), { device: "phone", locale: "zh-TW" });
  await player.tap(player.page.locator("input + button"));
  await player.type("[data-slot='/profile/name'] input", "小葵");
  await player.type("[data-slot='/profile/starting_fate'] input", "40");
  await player.tap(GO);

  await player.tap("[data-edit]");
  await player.type(player.page.getByRole("textbox", { name: "HP 上限" }), "44");
  await player.tap("[data-save]");
  await expect(player.page.locator("[data-pool=hp]")).toContainText("44 / 44");

  await player.tap("[data-menu=shop]");
  await player.tap("[data-offer=buy-background]");
  await player.type("[data-slot$='/subject/named'] input", "小雛");
  await expect(player.page.locator("[data-form]")).toContainText("價格 10 · 命運 40 → 30");
  await player.tap(GO);
  await expect(player.page.locator("[data-line]")).toHaveText([/命運\s*30/, /摯愛\s*小雛\s*10/]);

  await gm.tap("[data-tab=table]");
  await expect(gm.page.locator("[data-ties] li")).toHaveText("小葵 → 小雛: 愛する者 10");
});
