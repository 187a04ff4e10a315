import { ambush, BO, creature, learn } from "./fabula";
import { expect, test } from "./harness";
import { choice, inSight, typeDice } from "./screen";

test("a skill is declared with an attack, which then takes a second target", async ({ club }) => {
  const { gm, cai } = await ambush(club);
  await learn(gm, "Cai", "barrage");
  await cai.tap(cai.button(/^Barrage/));
  await cai.tap(cai.button(/^Cinder drone/).first());
  await cai.tap("[data-go]");

  await expect(gm.page.getByText("Cai attacks The Ashen Regent, Cinder drone").first()).toBeVisible();
});

test("on a phone, a skill hides neither a spell's targets nor itself under Accept", async ({ club }) => {
  const { gm, cai } = await ambush(club);
  await learn(gm, "Bo", "cataclysm", "cataclysm", "cataclysm");
  const bo = await club.join(gm, BO);
  await bo.tap("[data-menu=action-spell]");
  await expect(bo.page.locator("[data-unfold]")).toContainText("Cataclysm");
  await inSight(bo, "[data-slot$=targets] button", "casting");

  await learn(gm, "Cai", "lucky-seven");
  await cai.send({ type: "use_real_dice", creature: (await creature(cai, "Cai")).id, real: true });
  await cai.tap("[data-go]");
  await typeDice(cai, [2, 3]);
  await expect(choice(cai, "/invocation", "Reroll both")).toBeVisible();
  await expect(cai.button(/Lucky Seven/)).toBeInViewport({ ratio: 1 });
  await inSight(cai, "[data-prompt] :is([data-offer], [data-go])", "a miss");
});
