import type { View } from "../src/wire/fabula";
import { answerAll, BO, CAI, creature, game, setHp } from "./fabula";
import { expect, type Person, test } from "./harness";

/** What only the GM knows while nobody studies the foes: a secret clock, and the Regent's sheet. */
const HIDDEN = [
  /The roof gives way|屋頂崩塌|天井が崩れる/,
  /Pyre|火葬/,
  /Imperious|專橫|傲岸/,
  /Champion|首領|チャンピオン/,
  /\b210\b/,
];

/** Every string and number in a frame, apart from ids and counts that could match a secret by chance. */
function told(frame: string): string[] {
  const values: string[] = [];
  JSON.parse(frame, (key, value: unknown) => {
    if (typeof value === "string" || ["now", "max", "crisis"].includes(key)) values.push(String(value));
    return value;
  });
  return values;
}

function expectNoLeak(player: Person): void {
  const words = player.frames.flatMap(told).join("\n");
  for (const secret of HIDDEN) expect(words).not.toMatch(secret);

  const views = player.frames.flatMap((frame) => (JSON.parse(frame) as { view?: { game: View } }).view?.game ?? []);
  expect(views.length).toBeGreaterThan(10);
  for (const { creatures, actions } of views) {
    for (const { side, hp, mp, dice, points, summary } of creatures) {
      if (side === "foes") expect([hp, mp, dice, points, summary]).toEqual([null, null, null, null, ""]);
    }
    // A chance to hit would give away a Defense.
    const attacks = actions.flatMap(({ menus }) => menus.filter(({ key }) => /action-(attack|spell)/.test(key)));
    expect(JSON.stringify(attacks)).not.toContain('"hits"');
  }
}

/** Attacks with whatever is open, or guards where nothing is in reach. */
async function act(person: Person): Promise<void> {
  const reachable = person.page.locator("[data-form] [data-slot$=targets] [aria-pressed]:enabled");
  await expect(person.page.locator("[data-menu=action-attack]")).toHaveAttribute("aria-pressed", "true");
  if ((await reachable.count()) === 0) await person.tap("[data-menu=action-guard]");
  await person.tap("[data-form] .gold");
}

/** Bo's first spell, on every foe. */
async function cast(bo: Person): Promise<void> {
  await bo.tap("[data-menu=action-spell]");
  for (const target of await bo.page.locator("[data-slot$=targets] [aria-pressed]").all()) {
    if ((await target.getAttribute("aria-pressed")) === "false") await bo.tap(target);
  }
  await bo.tap("[data-form] .gold");
}

test("the demo fight, from initiative to the last foe falling, tells the phones no secret", async ({ club }) => {
  test.setTimeout(420_000);
  const gm = await club.demo("fabula");
  const bo = await club.join(gm, BO, { locale: "zh-TW" });
  const cai = await club.join(gm, CAI, { locale: "ja" });

  await gm.tap("[data-next] .gold");
  for (;;) {
    await answerAll(gm, bo, cai);
    const { creatures, next } = await game(gm);
    if (next.length > 0) break;

    // The foes aim at Aria, and the GM keeps her standing, so that the heroes win whatever the dice do.
    const aria = await creature(gm, "Aria");
    if (aria.in_crisis && aria.hp) await setHp(gm, aria, aria.hp.max);

    const ready = (name: string) => creatures.find((hero) => hero.name === name && hero.presence === "ready");
    if (ready("Bo")) await ((ready("Bo")?.mp?.now ?? 0) >= 20 ? cast(bo) : act(bo));
    else await act(ready("Cai") ? cai : gm);
  }

  const { creatures } = await game(gm);
  expect(creatures.map(({ name, presence }) => presence === "out" && name).filter(Boolean)).toEqual([
    "The Ashen Regent",
    "Cinder drone",
  ]);
  await gm.tap("[data-next] .gold");
  expect((await game(cai)).conflict).toBeNull();

  const known = [...gm.frames, JSON.stringify(await gm.api("queries", { type: "sheet", character: 5 }))];
  for (const secret of HIDDEN) expect(known.flatMap(told).join("\n")).toMatch(secret);
  expectNoLeak(bo);
  expectNoLeak(cai);
});
