import { ambush, answerAll, BO, creature, game, setHp } from "./fabula";
import { expect, test } from "./harness";

test("after the server is killed mid-fight, phones come back by themselves and a held tap acts once", async ({
  club,
}) => {
  const { gm, cai } = await ambush(club);
  const bo = await club.join(gm, BO);
  await bo.tap("[data-go]");
  await answerAll(gm, bo);
  await gm.tap("[data-actor] .gold");
  await answerAll(gm);
  const before = await game(gm);
  const story = await gm.page.locator("[data-entry]").allTextContents();

  await club.server.kill();
  for (const { page } of [gm, bo, cai]) await expect(page.getByRole("alert")).toContainText("Offline");
  await cai.tap("[data-menu=action-guard]");
  await expect(cai.page.getByText("cannot open while you are offline")).toBeVisible();
  await club.server.start();
  for (const person of [gm, bo, cai]) await person.seated();
  expect(await game(gm)).toEqual(before);
  await expect(gm.page.locator("[data-entry]")).toHaveText(story);

  await expect(cai.page.locator("[data-go]")).toBeVisible();
  await club.server.kill();
  await cai.page.locator("[data-go]").click();
  await expect(cai.page.getByRole("alert")).toContainText("Your move will be sent");
  await club.server.start();
  await expect(gm.page.locator("[data-entry]", { hasText: "Cai guards" })).toHaveCount(1);
});

test("a command whose answer was lost is sent again, and acts once", async ({ club }) => {
  const gm = await club.demo("fabula");
  let lost = 0;
  await gm.page.routeWebSocket(/socket$/, (page) => {
    const server = page.connectToServer();
    server.onMessage((frame) => {
      if (lost > 0 || !String(frame).includes('"accepted"')) return page.send(frame);
      lost += 1;
      void page.close();
    });
  });
  await gm.page.reload();

  const clock = gm.page.locator("[data-clock]").first();
  await gm.tap(clock.getByRole("button").nth(1));
  await gm.seated();
  expect(lost).toBe(1);
  await expect(clock).toContainText("1/6");
  await expect(gm.page.locator("[data-entry]", { hasText: "1 of 6" })).toHaveCount(1);
});

test("undo names its command, strikes it through on every screen, and redo brings it back", async ({ club }) => {
  const { gm, cai } = await ambush(club);
  const dee = await creature(gm, "Dee");
  await setHp(gm, dee, 12);
  const after = await game(gm);

  await cai.tap("[data-tab=journal]");
  await gm.tap(gm.button(/^Undo: .*Dee/));
  expect(await creature(gm, "Dee")).toEqual(dee);
  await expect(cai.page.locator("[data-entry].undone").first()).toContainText("12");

  await gm.tap(gm.button(/^Redo: .*Dee/));
  expect(await game(gm)).toEqual(after);
  await expect(cai.page.locator("[data-entry].undone")).toHaveCount(0);
});

test("an undone attack keeps its dice, until the GM asks for new ones", async ({ club }) => {
  const { gm, cai } = await ambush(club);
  const dice = async () => {
    await cai.tap("[data-go]");
    const faces = cai.page.getByRole("img", { name: /^d10 shows/ });
    await expect(faces.first()).toBeVisible();
    const shown = (await faces.allTextContents()).slice(0, 2);
    await gm.tap("[data-undo]");
    await game(cai);
    return shown;
  };

  expect(await dice()).toEqual(await dice());
  await gm.tap(gm.button("New dice"));
  await expect(gm.button("New dice")).toBeHidden();
});

test("a line too large to send is refused, stays in its box, and blocks nothing", async ({ club }) => {
  const gm = await club.demo("fabula");
  const chat = gm.page.locator("aside input");
  await chat.fill("字".repeat(360_000));
  await chat.press("Enter");
  await expect(gm.page.getByRole("alert")).toContainText(/over the limit|at most/);
  expect(await chat.inputValue()).toHaveLength(360_000);

  await chat.fill("Shorter.");
  await chat.press("Enter");
  await expect(gm.page.locator("[data-entry]").last()).toContainText("Shorter.");
});
