import type { SimulationRequest } from "../src/wire/fabula";
import { type Club, expect, type Person, test } from "./harness";

/** Asks for so many runs whatever the screen says, since a debug build plays slowly. */
async function simulating(club: Club, runs: number): Promise<Person> {
  const gm = await club.demo("fabula");
  await gm.page.route("**/simulations", (route) => {
    const { lineup, plan } = route.request().postDataJSON() as SimulationRequest;
    return route.continue({ postData: JSON.stringify({ lineup, plan: { ...plan, runs } }) });
  });
  await gm.tap("[data-tab=prep]");
  await gm.tap(gm.button("Simulate this scene"));
  return gm;
}

test("a scene is simulated, compared with a harder version, and read", async ({ club }) => {
  test.slow();
  const gm = await simulating(club, 20);
  const before = await gm.view();
  const versions = gm.page.locator("[data-version]");
  const [first, second] = [versions.nth(0), versions.nth(1)];
  await expect(first).toContainText("of 20 fights", { timeout: 40_000 });
  await expect(first.locator("[data-ignored]")).toContainText("Poacher’s Trick");

  await gm.tap("[data-compare]");
  await second.getByLabel("Rank").first().selectOption("champion6");
  await expect(second.getByRole("progressbar")).toBeHidden({ timeout: 40_000 });
  const rates = await gm.page.locator("[data-findings] header > b").allInnerTexts();
  const [easier = 0, harder = 100] = rates.map((rate) => parseFloat(rate.replace(/[<>]/, "")));
  expect(harder).toBeLessThan(easier - 10);

  await gm.tap(second.getByRole("button", { name: "A defeat" }));
  await expect(gm.page.getByRole("dialog", { name: /^Fight \d+/ })).toContainText("Round 1");
  expect(await gm.view()).toEqual(before);
});

test("a simulation can be cancelled and started again", async ({ club }) => {
  const gm = await simulating(club, 100_000);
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
