/** Forms that are begun and left. Nothing of them may pass for how things stand. */
import { ambush, BO } from "./fabula";
import { expect, test } from "./harness";
import { card, choice, DIALOG_GO, GO, input, menu, offer } from "./screen";

test("a ruling that is given up leaves no pick behind, and the next one stays with the same hero", async ({ club }) => {
  const { gm } = await ambush(club);
  const statuses = `[data-actor] ${offer("slot-status")}`;
  await gm.tap(card(gm, "Dee").getByRole("button", { name: "Dee", exact: true }));
  await gm.tap(statuses);
  await gm.tap(choice(gm, "/statuses", "Slow"));
  await gm.page.keyboard.press("Escape");

  for (const status of ["Weak", "Dazed"]) {
    await gm.tap(statuses);
    await gm.tap(choice(gm, "/statuses", status));
    await gm.tap(DIALOG_GO);
  }
  await expect(card(gm, "Dee")).toContainText(/Dazed.*Weak|Weak.*Dazed/);
  await expect(card(gm, "Dee")).not.toContainText("Slow");

  const name = input(gm, "/name");
  await gm.tap(offer("tool-new-clock"));
  await gm.type(name, "Flood");
  await gm.page.keyboard.press("Escape");
  await gm.tap(offer("tool-new-clock"));
  await expect(name).toHaveValue("Flood");
  await gm.tap(gm.button("Start over"));
  await expect(name).toHaveValue("");
});

test("the GM's changes to one request do not reach the next, and a pick outlives a look at the sheet", async ({
  club,
}) => {
  const { gm } = await ambush(club);
  const bo = await club.join(gm, BO);
  await bo.tap(menu("action-guard"));
  await bo.tap(choice(bo, "/cover", "Dee"));
  await bo.tap("[data-tab=sheet]");
  await bo.tap("[data-tab=play]");
  await expect(choice(bo, "/cover", "Dee")).toHaveAttribute("aria-pressed", "true");

  const ask = async () => {
    await bo.tap(menu("ritual"));
    await bo.tap(GO);
    await expect(choice(gm, "/potency", "Minor")).toHaveAttribute("aria-pressed", "true");
  };
  await ask();
  await gm.tap(choice(gm, "/potency", "Medium"));
  await gm.tap(gm.button("Decline"));
  await ask();
});
