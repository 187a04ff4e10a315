import { askFor } from "./fabula";
import { expect, test } from "./harness";

test("a simulation can be cancelled and started again", async ({ club }) => {
  const gm = await club.demo("fabula");
  // So many that there is time to cancel.
  await askFor(gm, () => 100_000);
  await gm.tap("[data-tab=prep]");
  await gm.tap(gm.button("Simulate this scene"));
  await gm.tap(gm.button("Cancel"));
  await expect(gm.page.getByRole("progressbar")).toBeHidden();

  await gm.tap(gm.page.getByRole("dialog").getByRole("button", { name: "Simulate" }));
  await expect(gm.page.getByRole("progressbar")).toBeVisible();
});

test("the odds explorer answers as it is filled", async ({ club }) => {
  const gm = await club.demo("fabula", { device: "phone" });
  await gm.tap("[data-tab=prep]");
  await gm.tap("[data-odds]");
  await gm.tap(gm.page.getByRole("group", { name: "Second die" }).getByRole("button", { name: "d10" }));
  await expect(gm.page.locator("[data-answer]")).toContainText("55.0%11/20");

  await gm.tap(gm.button("Any dice"));
  await gm.type("[data-slot='/text'] input", "4d6kh3>=18");
  await expect(gm.page.locator("[data-answer]")).toContainText("7/432");
  await gm.type("[data-slot='/text'] input", "1d6/(1d2-1)");
  await expect(gm.page.getByRole("alert")).toContainText("zero");
});
