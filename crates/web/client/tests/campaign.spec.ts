import { ARIA, BO, creature } from "./fabula";
import { type Club, expect, type Person, test } from "./harness";

/** The demo's party out of the fight, in its first session. */
async function onTheRoad(club: Club): Promise<Person> {
  const gm = await club.demo("fabula");
  await gm.send({ type: "next_scene", name: "Harrow" });
  await gm.tap("[data-setup] button");
  await expect(gm.page.locator("dialog tbody tr")).toHaveCount(10);
  await gm.tap("dialog [data-go]");
  await gm.tap("[data-session] [data-go]");
  await expect(gm.page.locator("[data-session] h3")).toHaveText("Session 1");
  return gm;
}

async function pick(person: Person, slot: string, name: string | RegExp): Promise<void> {
  await person.tap(person.page.locator(`[data-slot="${slot}"]`).getByRole("button", { name }));
}

test("a session ends with its XP, a vote, and levels taken on the phones", async ({ club }) => {
  const gm = await onTheRoad(club);
  const [aria, bo] = [await club.join(gm, ARIA), await club.join(gm, BO)];
  await gm.send({ type: "configure", settings: { mvp: true, booster: true } });
  await aria.tap(aria.button("Alter the story"));
  await aria.tap("[data-go]");
  await gm.tap(gm.button("Agree"));

  await gm.tap(gm.button("End the session"));
  await expect(gm.page.locator("dialog")).toContainText("Aria: Altering the story, 1 Fabula Point");
  await gm.tap("dialog [data-go]");
  await pick(aria, "/candidate", "Bo");
  await aria.tap("[data-prompt] [data-go]");
  await gm.tap(gm.button("Count the votes now"));
  await expect(bo.page.locator("[data-report]")).toContainText("0 + 5 + 2 = 7 XP");

  aria.taps = 0;
  await pick(aria, "/class", "Weaponmaster 5");
  await pick(aria, "/skill", /^Breach/);
  await pick(bo, "/class", /^Elementalist/);
  await aria.tap("[data-prompt] [data-go]");
  expect(aria.taps).toBeLessThanOrEqual(4);
  expect((await creature(aria, "Aria")).hp).toMatchObject({ now: 70, max: 71 });

  // Aria's level wiped nothing that Bo had picked, and nor does a look at the sheet or a reload.
  await pick(bo, "/skill", /^Cataclysm/);
  await bo.tap("[data-tab=sheet]");
  await bo.page.reload();
  await expect(bo.page.locator("[data-prompt] [aria-pressed=true]")).toContainText([/Elementalist/, /Cataclysm/]);
  await bo.tap("[data-prompt] [data-go]");
  await expect(gm.page.locator("aside").getByText("Bo reaches level 11")).toBeVisible();
});
