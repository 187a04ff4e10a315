/** The GM's calls that a player proposes, and who is on which side. */
import { ambush, ARIA, creature, game, learn } from "./fabula";
import { expect, test } from "./harness";

test("the GM changes a proposed attribute in one tap, and is warned of an open roll", async ({ club }) => {
  const { gm, cai } = await ambush(club, { device: "phone" });
  await cai.tap("[data-menu=action-hinder]");
  await cai.tap(cai.page.locator('[data-slot$="/target"] button').first());
  await cai.tap("[data-go]");
  await expect(cai.page.locator("[data-prompt]")).toContainText("Waiting for the GM");
  await expect(gm.button("Agree, and roll")).toBeVisible();

  await gm.tap(gm.page.locator('[data-prompt] [data-slot$="/attributes/0"]').getByRole("button", { name: "MIG" }));
  await expect(cai.page.locator("[data-prompt]")).toContainText("MIG + WLP");

  await gm.tap("[data-offer=tool-next-scene]");
  await expect(gm.page.locator("dialog")).toContainText(/calls off what is still open.*Cai/);
  await gm.tap("dialog [data-go]");
  await expect(gm.page.locator("aside")).toContainText("Called off: Cai");
});

test("a bystander is no foe, a companion is its owner's, and the GM names an unlisted price", async ({ club }) => {
  const gm = await club.demo("fabula");
  await gm.send({ type: "next_scene" }, { type: "money", step: "open_shops", open: true });
  await learn(gm, "Aria", "faithful-companion");
  await gm.send({ type: "improvise_foe", name: "Hound", level: 5, rank: "companion" });
  const aria = await club.join(gm, ARIA, { device: "phone" });

  await gm.tap("[data-offer=tool-add-foe]");
  await gm.type('dialog [data-slot="/name"] input', "Innkeeper");
  await gm.tap(gm.button("Neutral"));
  await gm.tap("dialog [data-go]");
  await aria.tap("[data-tab=table]");
  const card = async (name: string) => aria.page.locator(`[data-creature="${(await creature(gm, name)).id}"]`).first();
  await expect(await card("Innkeeper")).toContainText("Neutral");
  await expect(await card("Innkeeper")).not.toHaveClass(/foe/);
  await expect((await card("Hound")).locator("[data-pool=hp]")).toContainText("13");

  const { id: hero } = await creature(gm, "Aria");
  await aria.send({ type: "money", step: "buy", hero, ware: { other: { name: "Steel Plate", price: 0 } } });
  await gm.type('[data-prompt] [data-slot="/wish/price"] input', "5");
  await gm.tap("[data-prompt] [data-go]");
  await expect(gm.page.locator("aside")).toContainText(/Steel Plate for 5 zenit/);
  expect((await game(gm)).prompts).toEqual([]);
});
