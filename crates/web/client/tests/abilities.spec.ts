import { ambush, CAI, creature, game, learn } from "./fabula";
import { expect, test } from "./harness";

test("a hero takes a blow for an ally in one tap, and nobody else is asked", async ({ club }) => {
  const gm = await club.demo("fabula");
  await learn(gm, "Cai", "protect");
  await gm.send({ type: "give_initiative", side: "foes" });
  const cai = await club.join(gm, CAI);
  const [drone, dee] = [await creature(gm, "Cinder drone"), await creature(gm, "Dee")];
  const offers = (await game(gm)).actions.flatMap(({ menus }) => menus.flatMap((menu) => menu.offers));
  const { turn } = offers[0]?.command as { turn: number };
  const action = { use: { ability: { own: 0 }, targets: [dee.id] } };
  await gm.send({ type: "act", turn, actor: drone.id, action, options: { typed: true } });
  const faces = (await game(gm)).prompts[0]?.offers[0]?.command as object;
  await gm.send({ ...faces, answer: { check: { faces: [8, 7] } } });

  await expect(cai.button("Pass")).toBeVisible();
  await cai.tap("[data-prompt] .gold");

  await expect(gm.page.getByText("Cai takes it in place of Dee").first()).toBeVisible();
  expect((await creature(gm, "Dee")).pools).toEqual(dee.pools);
  expect((await game(gm)).prompts).toEqual([]);
});

test("a skill is declared with an attack, which then takes a second target", async ({ club }) => {
  const { gm, cai } = await ambush(club);
  await learn(gm, "Cai", "barrage");
  await cai.tap(cai.button(/^Barrage/));
  await cai.tap(cai.button(/^Cinder drone/).first());
  await cai.tap("[data-go]");

  await expect(gm.page.getByText("Cai attacks The Ashen Regent, Cinder drone").first()).toBeVisible();
});
