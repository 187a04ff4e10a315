import { inBrief } from "../src/table/journal/brief";
import { ambush, creature, game } from "./fabula";
import { expect, test } from "./harness";
import { typeDice } from "./screen";

test("a hit lands at once, and its roller can reopen it to invoke a Bond", async ({ club }) => {
  const { gm, cai } = await ambush(club);
  const regentHp = async () => (await creature(gm, "The Ashen Regent")).hp?.now;
  await cai.send({ type: "use_real_dice", creature: (await creature(cai, "Cai")).id, real: true });
  await cai.tap("[data-go]");
  await typeDice(cai, [7, 5]);
  expect(await regentHp()).toBe(210 - 7 - 8);

  await cai.tap("[data-reopen]:visible");
  expect(await regentHp()).toBe(210);
  expect((await game(cai)).prompts[0]?.roll?.dice.map(({ shows }) => shows)).toEqual([7, 5]);

  await cai.tap(cai.button(/Bond: Dee/));
  await cai.tap("[data-prompt] [data-go]");
  expect(await regentHp()).toBe(210 - 7 - 8);
  expect((await creature(cai, "Cai")).points?.now).toBe(3);
});

test("a random target is never one that is covered", async ({ club }) => {
  const { gm } = await ambush(club);
  const [aria, bo] = [await creature(gm, "Aria"), await creature(gm, "Bo")];
  const { turn } = (await game(gm)).actions[0]?.take_turn?.command as { turn: number };
  await gm.send({ type: "act", turn, actor: aria.id, action: { guard: { cover: bo.id } } });

  const picked = new Set<string>();
  for (let tries = 0; tries < 20; tries += 1) {
    await gm.tap(gm.button("Random target"));
    picked.add(await gm.page.locator("[data-actor] [aria-pressed=true]").last().innerText());
  }
  expect(picked.size).toBeGreaterThan(1);
  expect([...picked].filter((card) => card.startsWith("Bo"))).toEqual([]);
});

test("a phone's caption has no arithmetic without its dice", () => {
  const dice = [3, 1, 4].map((shows) => ({ sides: 6, shows, dropped: shows === 1 }));
  const brief = (text: string, total: string) =>
    inBrief({ headline: [{ text, is_name: false }], dice, total, badge: null });

  expect(brief("小明加入了隊伍。", "× 10 + 餘額 350 = 420 澤尼特")).toBe("小明加入了隊伍");
  expect(brief("Aria: DEX + INS", "+ 1 = 8")).toBe("Aria: DEX + INS [3] [4] + 1 = 8");
  expect(brief("GM: 3D6KH2", "= 7")).toBe("GM: 3D6KH2 = 7");
});
