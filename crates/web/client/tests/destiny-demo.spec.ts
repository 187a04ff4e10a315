/** Destiny & Fate's demo as newcomers play it, with a budget of taps for each step. */
import { within as step } from "./budget";
import { card, choice, field, game, GO, hp, offer, prompt, throwDice } from "./destiny";
import { expect, type Person, test } from "./harness";

/** Loads the dice by typing them. Those taps are not counted, since the table's own dice take none. */
async function diceShow(person: Person, ...throws: string[]): Promise<void> {
  const { taps } = person;
  for (const faces of throws) await throwDice(person, faces);
  person.taps = taps;
}

const line = ({ page }: Person, who: string, destiny: string) =>
  page.locator(`[data-statement=${who}] tr`, { hasText: destiny });

test("the demo is fought and settled within its budgets, with one player away", async ({ club }) => {
  test.slow();
  const gm = await club.demo("destiny");
  const [aoi, ren] = [await club.join(gm, 0), await club.join(gm, 1)];
  await expect(aoi.page.locator("main").getByText("Talk it round")).toBeInViewport();

  const { characters } = await game(gm);
  const order = ["Aoi", "Turnstile Imp", "Ren"].map((name) => characters.find((it) => it.name === name)?.id);
  await gm.send(...order.map((who) => ({ type: "choose_dice", who, real: true })), { type: "set_order", order });

  await step(
    "a chain of four attacks, with one point of Fate on them all",
    [
      [aoi, 9],
      [gm, 3],
    ],
    async () => {
      await aoi.tap(choice(aoi, "/chain", "Triple Thrust"));
      await aoi.type(field("/effort/fate"), "1");
      await expect(aoi.page.locator(GO)).toHaveText(/Swordplay, Triple Thrust → Turnstile Imp\s*84%/);
      await aoi.tap(GO);
      await diceShow(aoi, "1 2");
      await aoi.tap(field("/effort/hurry"));
      await aoi.tap(GO);
      await diceShow(aoi, "8 9");
      await expect(hp(aoi, "Aoi")).toBeInViewport();
      await aoi.tap(offer("pass"));
      await diceShow(aoi, "6 5", "3 4");
      await gm.tap(prompt(gm).locator(GO));
      await diceShow(gm, "8 9", "8 9", "1 0");
      for (const faces of ["2 3", "4"]) {
        await diceShow(aoi, faces);
        await aoi.tap(offer("pass"));
        await gm.tap(offer("pass"));
      }
      await expect(hp(gm, "Turnstile Imp")).toContainText("11 / 24");
      await expect(card(aoi, "Aoi")).toContainText(/1 of 5 used.*24 \/ 30/s);
      await aoi.tap(offer("end-turn"));
    },
  );

  await step(
    "a friend covers her",
    [
      [gm, 3],
      [aoi, 2],
      [ren, 2],
    ],
    async () => {
      await gm.tap(GO);
      await diceShow(gm, "1 2");
      await aoi.tap(GO);
      await diceShow(aoi, "8 9");
      await aoi.tap(offer("pass"));
      await diceShow(gm, "5 5");
      await expect(ren.page.locator(offer("cover"))).toContainText("Ren: HP 32 → 24");
      await ren.tap(offer("cover"));
      // He has answered, so no gold button invites him to pass after all.
      await expect(ren.page.locator("[data-headline]")).toHaveText("Waiting for GM");
      await expect(ren.page.locator(".gold")).toHaveCount(0);
      await expect(prompt(gm)).toContainText("Ren: Cover → Aoi");
      await gm.tap(offer("yes"));
      await ren.tap(offer("pass"));
      await expect(hp(ren, "Ren")).toContainText("24 / 32");
      await expect(hp(aoi, "Aoi")).toContainText("40 / 40");
      await gm.tap(offer("end-turn"));
    },
  );

  await step("an attack that is on no sheet", [[ren, 4]], async () => {
    await ren.tap(offer("typed"));
    await ren.type(field("/rating/typed"), "70");
    await ren.type(field("/power/dice"), "3");
    await ren.tap(GO);
    await diceShow(ren, "6 9");
    await expect(gm.page.locator("aside")).toContainText("69 against 70");
  });

  await step("the GM calls it off, records a rescue and ends the scenario", [[gm, 9]], async () => {
    await gm.tap(prompt(gm).locator("[data-more]"));
    await gm.tap(offer("call-off"));
    await gm.tap("[data-tab=ledger]");
    await gm.tap(gm.button("Loved one"));
    await gm.tap(offer("rescue"));
    await gm.tap("[data-tab=play]");
    await gm.tap(offer("end-combat"));
    await gm.tap(offer("begin-settlement"));
    await gm.tap(`dialog ${GO}`);
  });

  await step("the rescue's reward", [[aoi, 1]], async () => {
    await aoi.tap(GO);
    await diceShow(aoi, "2");
    await expect(line(aoi, "Aoi", "Fate")).toHaveText(/10\s*−1\s*\+2\s*11/);
    await expect(aoi.page.getByText("nothing for you to do")).toBeVisible();
  });

  await step(
    "a roleplay award, taken downward",
    [
      [gm, 5],
      [ren, 2],
    ],
    async () => {
      await gm.tap(gm.button("Next: Roleplay"));
      await gm.tap("[data-statement=Ren] button");
      await gm.tap(choice(gm, "/destiny", "Phobia"));
      await gm.tap(choice(gm, "/size", "1d3"));
      await gm.tap(gm.button("Award ±1d3 on Phobia: Dark tunnels"));
      await ren.tap(choice(ren, "/direction", "Lower"));
      await expect(ren.page.locator("[data-form]")).toContainText("9 → 6 to 8");
      await ren.tap(GO);
      await diceShow(ren, "2");
      await expect(line(gm, "Ren", "Phobia")).toHaveText(/9\s*−2\s*7/);
    },
  );

  await step("a second award on it, which the rules refuse and the GM allows", [[gm, 3]], async () => {
    await gm.tap("[data-statement=Ren] button");
    await gm.tap(gm.button("allow: Phobia"));
    await gm.tap(`dialog ${GO}`);
    await expect(line(ren, "Ren", "Phobia")).toContainText("±1 to take");
  });

  await step(
    "the free point, which the GM takes for the absent player",
    [
      [gm, 6],
      [aoi, 3],
      [ren, 2],
    ],
    async () => {
      await gm.tap(gm.button("Next: Meetings"));
      await expect(choice(ren, "/subject", "Aoi")).toContainText("Friendly");
      await gm.tap(gm.button("Next: The free point"));
      await expect(choice(ren, "/direction", "Lower")).toBeInViewport();
      await ren.tap(choice(ren, "/destiny", "Friendly"));
      await ren.tap(ren.button("Friendly: Aoi +1"));
      await aoi.tap(choice(aoi, "/direction", "Lower"));
      await aoi.tap(choice(aoi, "/destiny", "Hostile"));
      await aoi.tap(GO);
      await gm.tap(card(gm, "Chiyo"));
      await gm.tap(choice(gm, "/destiny", "Mentor"));
      await gm.tap(`[data-actor] ${GO}`);
      await gm.tap(gm.button("Finish settlement"));
      await expect(line(gm, "Ren", "Friendly")).toHaveText(/4\s*−1\s*\+1\s*4/);
      await expect(line(gm, "Aoi", "Hostile")).toHaveText(/5\s*−1\s*4/);
      await expect(line(gm, "Chiyo", "Mentor")).toHaveText(/8\s*\+1\s*9/);
    },
  );
});
