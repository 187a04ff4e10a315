import { ambush, answerAll, ARIA, creature, game } from "./fabula";
import { expect, test } from "./harness";

for (const locale of ["en", "zh-TW", "ja"] as const) {
  test(`a phone in ${locale} shows its numbers, its likely actions and its targets without scrolling`, async ({
    club,
  }) => {
    const { cai } = await ambush(club, { locale });
    await expect(cai.page.locator("[data-go]")).toBeEnabled();

    const overflow = await cai.page
      .locator("main")
      .evaluate((main) => [main.scrollWidth - main.clientWidth, main.scrollHeight - main.clientHeight]);
    expect(overflow).toEqual([0, 0]);
    for (const button of await cai.page.locator(".button:visible").all()) {
      expect((await button.boundingBox())?.height).toBeGreaterThanOrEqual(44);
    }
  });
}

test("a quick effect takes five taps, from a phone and off turn", async ({ club }) => {
  const { gm, cai } = await ambush(club);
  await cai.tap("[data-go]");
  await answerAll(gm, cai);

  cai.taps = 0;
  await cai.tap(cai.button("Quick effect"));
  await cai.tap(cai.button("Dee"));
  await cai.tap(cai.button("Loss"));
  await cai.type(cai.page.getByRole("textbox", { name: "Amount" }), "17");
  await cai.tap("[data-go]");

  expect(cai.taps).toBe(5);
  expect((await creature(gm, "Dee")).hp?.now).toBe(50 - 17);
  await expect(cai.page.locator("[data-form]")).toBeHidden();
});

test("a double tap acts once, even when another gold button has taken the first one's place", async ({ club }) => {
  const gm = await club.demo("fabula");
  await gm.send({ type: "give_initiative", side: "heroes" });
  await gm.tap("[data-menu=action-guard]");
  const box = await gm.page.getByRole("button", { name: "Guard" }).last().boundingBox();
  if (!box) throw new Error("the gold button is not on screen");

  // The page's clock stands still, so the second tap is part of a double tap however slow this machine is.
  await gm.page.clock.install();
  await gm.page.clock.pauseAt(Date.now() + 2_000);
  await gm.page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  const next = gm.page.getByRole("button", { name: "Attack Aria" });
  await next.click({ force: true });

  await gm.page.clock.resume();
  await next.click({ trial: true });
  const { conflict, prompts } = await game(gm);
  expect(conflict?.pips.filter(({ when }) => when === "past")).toHaveLength(1);
  expect(prompts).toEqual([]);
});

test("an update wipes nothing that is being typed", async ({ club }) => {
  const { gm, cai } = await ambush(club);
  const chat = gm.page.getByRole("textbox", { name: "Say something" });
  await chat.fill("The floor sha");
  await gm.tap(gm.button("New clock"));
  await gm.page.getByRole("textbox", { name: "Name" }).fill("Collap");

  await cai.tap("[data-go]");
  await answerAll(gm, cai);
  await gm.page.keyboard.type("se");
  await gm.tap("dialog [data-go]");

  await expect(gm.page.locator("[data-clock]").last()).toContainText("Collapse");
  await expect(chat).toHaveValue("The floor sha");
});

test("the GM allows a target that the rules put out of reach, and a player cannot", async ({ club }) => {
  const { gm } = await ambush(club);
  const aria = await club.join(gm, ARIA);
  await expect(aria.button(/^Cinder drone/)).toBeDisabled();
  await expect(aria.button(/allow/)).toHaveCount(0);

  await gm.tap(gm.page.locator("[data-creature] button").nth(ARIA));
  await gm.tap(gm.button("allow: Cinder drone"));
  await gm.tap(gm.button("Attack Cinder drone"));
  await expect(gm.page.locator("[data-entry]", { hasText: "The GM allows an exception" })).toBeVisible();
});

test("a phone's half-filled offer stays open while turns pass, and is sent with the new turn", async ({ club }) => {
  const { gm, cai } = await ambush(club);
  await cai.tap(cai.button("More…"));
  await cai.tap("dialog [data-offer=action-other]");
  await cai.page.locator("[data-form] input").pressSequentially("Cuts the ");

  for (const side of ["heroes", "foes"]) {
    await gm.tap("[data-menu=action-guard]");
    await gm.tap("[data-actor] .gold");
    expect((await game(cai)).conflict?.pips.at(-2)?.side).toBe(side);
  }
  await cai.page.keyboard.type("rope");
  await cai.tap("[data-go]");
  await expect(gm.page.locator("[data-entry]", { hasText: "Cuts the rope" })).toBeVisible();
});
