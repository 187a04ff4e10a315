import { ambush, CAI, creature, game, learn } from "./fabula";
import { expect, test } from "./harness";

test("a hero takes a blow for an ally in one tap, and nobody else is asked", async ({ club }) => {
  const gm = await club.demo("fabula");
  await learn(gm, "Cai", "protect");
  await gm.send({ type: "give_initiative", side: "foes" });
  const cai = await club.join(gm, CAI);
  const [drone, dee] = [await creature(gm, "Cinder drone"), await creature(gm, "Dee")];
  const blast = { name: "Blast", effects: [{ type: "damage", amount: 9, damage_type: "fire" }] };
  await gm.send({ type: "give", creature: drone.id, gift: { type: "ability", ability: blast } });
  await gm.tap(`[data-creature="${drone.id}"] button`);
  await gm.tap(gm.page.locator(`[data-actor="${drone.id}"]`).getByRole("button", { name: /^(Skill|Blast)/ }));
  await gm.tap(gm.page.locator("dialog").getByRole("button", { name: /^Dee/ }));
  await gm.tap("dialog [data-go]");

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
