import { search } from "../src/games/fabula/campaign/search";
import { answerAll, ARIA, BO, creature, game } from "./fabula";
import { type Club, expect, type Person, test } from "./harness";

/** The demo's party out of the fight, in its first session. */
async function onTheRoad(club: Club): Promise<Person> {
  const gm = await club.demo("fabula");
  await gm.send({ type: "next_scene", name: "Harrow" });
  await expect(gm.page.locator("[data-setup] tbody tr")).toHaveCount(8);
  await gm.tap("[data-setup] [data-go]");
  await gm.tap("[data-session] [data-go]");
  await expect(gm.page.locator("[data-session] h3")).toHaveText("Session 1");
  return gm;
}

function field(person: Person, slot: string) {
  return person.page.locator(`[data-slot="${slot}"]`);
}

async function pick(person: Person, slot: string, name: string | RegExp): Promise<void> {
  await person.tap(field(person, slot).getByRole("button", { name }));
}

async function write(person: Person, slot: string, text: string): Promise<void> {
  await person.type(field(person, slot).locator("input, textarea"), text);
}

test("a journey goes day by day, with a danger, a discovery and a rest", async ({ club }) => {
  const gm = await onTheRoad(club);
  const aria = await club.join(gm, ARIA);
  await gm.tap(gm.button("Travel"));
  await write(gm, "/to", "Emberfall");
  await gm.tap("dialog [data-go]");
  await expect(aria.page.locator("[data-journey] h3")).toHaveText("From Harrow to Emberfall");

  await gm.tap("[data-journey] [data-go]");
  await gm.tap("[data-journey] [data-unfold]");
  await write(gm, "/face", "7");
  await gm.tap("[data-journey] [data-go]");
  await gm.tap("[data-journey] header [data-offer=hazard]");
  await pick(gm, "/targets", "Aria");
  await gm.tap("dialog [data-go]");
  await expect(aria.page.locator("[data-pool=hp] b").first()).toHaveText("60");

  await gm.tap(gm.button("Rest"));
  await gm.tap("dialog [data-go]");
  await expect(aria.page.locator("[data-pool=hp] b").first()).toHaveText("70");
  expect((await creature(gm, "Cai")).summary).toContain("IP 4");
  await pick(aria, "/change/towards", /^Cai/);
  await pick(aria, "/change/emotion", "loyalty");
  await aria.tap("[data-prompt] [data-go]");
  await expect(gm.page.locator("aside")).toContainText("Aria feels loyalty towards Cai.");

  await gm.tap("[data-journey] [data-unfold]");
  await write(gm, "/face", "1");
  await gm.tap("[data-journey] [data-go]");
  await gm.tap("[data-journey] header [data-offer=money-give]");
  await write(gm, "/zenit", "200");
  await write(gm, "/item", "Frost pearl");
  await gm.tap("dialog [data-go]");
  await expect(gm.page.locator("aside")).toContainText("Aria: zenit 120 → 320");

  await gm.tap(gm.button("Arrive"));
  await expect(gm.page.getByRole("heading", { name: "Emberfall", exact: true })).toBeVisible();
  await expect(aria.page.locator("[data-journey]")).toHaveCount(0);
});

test("a check fills a clock by its margin, and the secret clock and notes stay secret", async ({ club }) => {
  const gm = await onTheRoad(club);
  const bo = await club.join(gm, BO);
  await gm.tap(gm.button("End the scene"));
  await gm.tap("dialog [data-unfold]");
  await write(gm, "/notes", "The butler lies");
  await gm.tap("dialog [data-go]");
  await expect(gm.page.locator("[data-notes]")).toContainText("The butler lies");

  await gm.tap(gm.button("Ask for a check"));
  await pick(gm, "/rollers", "Bo");
  await pick(gm, "/kind/stake", "Open the sluice gates");
  await gm.tap("dialog [data-unfold]");
  await gm.tap(field(gm, "/options/typed"));
  await gm.tap("dialog [data-go]");
  await pick(bo, "/answer/check/faces/0", "5");
  await pick(bo, "/answer/check/faces/1", "8");
  await bo.tap("[data-prompt] [data-go]");
  await answerAll(gm, bo);

  expect((await game(bo)).clocks.map(({ filled }) => filled)).toEqual([2]);
  expect(bo.frames.join()).not.toMatch(/butler|The roof gives way/);
});

test("a player designs a ritual, the GM rules on it, and it is paid for once", async ({ club }) => {
  const gm = await onTheRoad(club);
  const bo = await club.join(gm, BO);
  await bo.tap("[data-menu=ritual]");
  await write(bo, "/wish/goal", "Call the glacier");
  await pick(bo, "/wish/potency", /^Major/);
  await pick(bo, "/wish/area", /^Small/);
  await expect(bo.page.getByText("It costs 80 MP, with only 70 left.")).toBeVisible();
  await bo.tap(field(bo, "/wish/ingredient"));
  await expect(bo.page.locator("[data-go]")).toContainText("37%");
  await bo.tap("[data-go]");

  await expect(gm.page.locator("[data-prompt]")).toContainText("Deal direct damage");
  await gm.tap("[data-prompt] [data-go]");
  await answerAll(gm, bo);
  await expect(gm.page.locator("aside")).toContainText(/Call the glacier: it (takes effect|goes badly wrong)/);
  expect((await creature(bo, "Bo")).mp?.now).toBe(30);
});

test("a session ends with its XP, a vote, and levels taken on the phones", async ({ club }) => {
  const gm = await onTheRoad(club);
  const [aria, bo] = [await club.join(gm, ARIA), await club.join(gm, BO)];
  await gm.send({ type: "configure", settings: { mvp: true, booster: true } });
  await aria.tap(aria.button("Alter the story"));
  await aria.tap("[data-go]");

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

  // Aria's level wiped nothing that Bo had picked.
  await pick(bo, "/skill", /^Cataclysm/);
  await bo.tap("[data-prompt] [data-go]");
  await expect(gm.page.locator("aside").getByText("Bo reaches level 11")).toBeVisible();
});

test("the rules are searched in the reader's language", async ({ club }) => {
  const aria = await club.join(await club.demo("fabula"), ARIA, { locale: "ja" });
  await aria.tap("[data-tab=rules]");
  await aria.type("input[type=search]", "火山");
  await expect(aria.page.locator("[data-topic] tbody tr")).toHaveText([/極大\s*d20/]);
});

test("a search keeps a whole table for its title, and otherwise the rows that match", () => {
  const rows = [
    ["Low", "d8"],
    ["High", "d12"],
  ];
  const travel = { title: "Travel", rule: "TBL-13", columns: [], rows, notes: [] };
  expect(search([travel], " TRAVEL ")).toEqual([travel]);
  expect(search([travel], "travel ｄ１２")[0]?.rows).toEqual([["High", "d12"]]);
  expect(search([travel], "low high")).toEqual([]);
});
