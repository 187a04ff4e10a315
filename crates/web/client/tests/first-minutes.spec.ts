/** Running the program opens the host's page, and the taps are counted from there. */
import { answerAll, CAI } from "./fabula";
import { expect, Person, test } from "./harness";

async function expectAnAttack(gm: Person, said: RegExp): Promise<void> {
  await expect(gm.page.locator("aside, [data-prompt]").getByText(said).first()).toBeVisible();
  expect(gm.taps).toBeLessThanOrEqual(5);
}

test("someone alone attacks in Fabula Ultima's demo in five taps, and sees a player's side in two more", async ({
  club,
}) => {
  const gm = await club.demo("fabula");
  await gm.tap("[data-next] .gold");
  await answerAll(gm);
  await gm.tap("[data-actor] .gold");
  await expectAnAttack(gm, /attacks/);

  const [popup] = await Promise.all([gm.page.waitForEvent("popup"), gm.tap(gm.button("Try a player's side"))]);
  const cai = new Person(popup);
  await cai.tap(popup.locator("[data-cast]").nth(CAI));
  await expect(popup.locator("[data-creature]")).toHaveText([/Cai/]);

  // With any roll taken back, the heroes start. The phone says so on whichever tab it is.
  await cai.tap("[data-tab=rules]");
  while ((await gm.view()).undo) await gm.send({ type: "undo", seq: (await gm.view()).undo?.seq });
  await expect(cai.button("Your move")).toBeHidden();
  await gm.send({ type: "give_initiative", side: "heroes" });
  await cai.tap(cai.button("Your move"));
  await expect(cai.button("Attack The Ashen Regent")).toBeVisible();
});

test("someone alone attacks in Destiny & Fate's demo in five taps", async ({ club }) => {
  const gm = await club.demo("destiny");
  await gm.tap("[data-character=Aoi] button");
  await gm.tap("[data-menu=attack]");
  await gm.tap("[data-actor] .gold");
  await expectAnAttack(gm, /Aoi.*Turnstile Imp/);
});
