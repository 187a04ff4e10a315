import type { SheetView } from "../src/wire/destiny";
import { game as destiny } from "./destiny";
import { ambush, creature, game } from "./fabula";
import { expect, type Person, test } from "./harness";

/** Presses keys as someone who looks between them would. After each, focus is on a control that shows it. */
async function press({ page }: Person, ...keys: string[]): Promise<void> {
  for (const key of keys) {
    if (/Enter|Control/.test(key)) await expect(page.locator("html")).not.toHaveAttribute("data-settling");
    await page.keyboard.press(key);
    await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
    await expect(page.locator(":is(button, input):enabled:focus-visible"), `after ${key}`).toBeInViewport();
  }
}

const focused = ({ page }: Person) => page.locator(":focus");

/** Presses a key until it comes to the button of this name. */
async function seek(person: Person, key: string, name: string): Promise<void> {
  do await press(person, key);
  while ((await focused(person).innerText()) !== name);
}

/** Presses Enter alone until the journal says this: focus has to find each gold button by itself. */
async function enterUntil(person: Person, said: RegExp): Promise<void> {
  const spoken = person.page.getByRole("log");
  while (!said.test(await spoken.innerText())) {
    await person.view();
    await expect(focused(person)).toHaveClass(/gold/);
    await press(person, "Enter");
    await person.view();
  }
}

/**
 * A player presses Enter whenever the table wants them, and the GM taps on meanwhile, until the player hears this.
 * Focus has to come back to the gold button after each roll, question and turn.
 */
async function fightUntil(player: Person, gm: Person, said: RegExp): Promise<void> {
  for (;;) {
    const { game } = await player.view<{ your_move: boolean }>();
    await expect(player.page.locator(":focus-visible")).toHaveCount(1);
    if (said.test(await player.page.getByRole("log").innerText())) return;
    if (game.your_move) {
      await expect(focused(player)).toHaveClass(/gold/);
      await player.skipGuard();
      await press(player, "Enter");
    } else {
      await gm.view();
      await gm.tap("main .gold");
    }
  }
}

test("a player fights in Fabula Ultima by keyboard alone", async ({ club }) => {
  const { gm, cai } = await ambush(club);
  for (const { id, name } of (await game(gm)).creatures) {
    const hp = { pool: { pool: "hp", value: 20 } };
    if (name === "Cinder drone") await gm.send({ type: "adjust", creature: id, adjustment: hp });
    else if (name !== "Cai") await gm.send({ type: "remove", creature: id });
  }
  await cai.view();
  await seek(cai, "Tab", "More…");
  await press(cai, "Enter", "Escape");
  await expect(focused(cai)).toHaveAttribute("data-more");
  await press(cai, "g");
  await fightUntil(cai, gm, /The conflict is over/);
});

test("a player fights in Destiny & Fate by keyboard alone", async ({ club }) => {
  const gm = await club.demo("destiny");
  const aoi = await club.join(gm, 0, { device: "laptop" });
  const imp = (await destiny(gm)).characters.find(({ side }) => side === "foe")?.id;
  await gm.send({ type: "set", who: imp, counter: "hp", amount: { exactly: 1 } });
  // It cannot evade and it strikes first, so that the fight is short and still asks her to evade.
  const { editor } = await gm.api<SheetView>("queries", { type: "sheet", character: imp });
  const profile = { ...editor?.profile, evasion: 0, attributes: { dexterity: 99 } };
  await gm.send({ type: "edit_profile", who: imp, revision: editor?.revision, profile });

  await press(aoi, "5");
  await expect(aoi.page.getByRole("dialog")).toContainText("Gear");
  await press(aoi, "Escape");
  await expect(focused(aoi)).toHaveAttribute("data-more");
  await press(aoi, "2", "t", "Enter");
  await expect(focused(aoi)).toHaveAttribute("aria-pressed", "true");
  await press(aoi, "g");
  await gm.send({ type: "set_order", order: [imp, ...(await aoi.view()).characters] });
  await fightUntil(aoi, gm, /Turnstile Imp is down/);
});

test("a GM fights in Fabula Ultima by keyboard alone, and hears the journal", async ({ club }) => {
  const gm = await club.demo("fabula");
  await press(gm, "?");
  await expect(gm.page.getByRole("dialog")).toContainText("Next foe");
  await gm.send({ type: "chat", text: "Heard behind a dialog" });
  await expect(gm.page.getByRole("dialog").getByRole("log")).toContainText("Heard behind a dialog");
  await press(gm, "Escape");
  await expect(focused(gm)).toHaveAccessibleName("Keyboard shortcuts");

  await press(gm, "g");
  await enterUntil(gm, /attacks/);
  while ((await game(gm)).prompts.length > 0) await press(gm, "Control+Enter");
  await press(gm, "Control+z");
  await expect(gm.page.getByRole("log")).toContainText("undoes");
  await press(gm, "Control+y", "c", "h", "i", "Escape");
  await expect(gm.page.locator("[data-chat]")).toHaveValue("hi");

  await press(gm, "Shift+F");
  await expect(focused(gm)).toHaveText("Cinder drone");
  await press(gm, "Enter");
  const panel = gm.page.locator(`[data-actor="${(await creature(gm, "Cinder drone")).id}"]`);
  await expect(panel.locator("[data-menu]").first()).toBeVisible();
  await press(gm, "2");
  await expect(panel.locator("[data-menu]").nth(1)).toHaveAttribute("aria-pressed", "true");
  await press(gm, "1", "t", "t");
  await expect(focused(gm)).toContainText("Bo");
  await seek(gm, "e", "HP");
  await press(gm, "Enter");
  await expect(gm.page.locator("dialog input")).toBeFocused();
  await press(gm, "7", "Enter");
  await expect(gm.page.locator("[data-creature]", { hasText: "Cinder drone" }).locator("b").first()).toHaveText("7");

  for (const { id, side } of (await game(gm)).creatures) {
    if (side === "foes")
      await gm.send({ type: "adjust", creature: id, adjustment: { pool: { pool: "hp", value: 0 } } });
  }
  await gm.view();
  await press(gm, "g");
  await enterUntil(gm, /The conflict is over/);
});

test("a GM fights in Destiny & Fate by keyboard alone", async ({ club }) => {
  const gm = await club.demo("destiny");
  await seek(gm, "o", "Start a fight");
  await press(gm, "Enter", "Control+Enter");
  await expect(gm.page.locator("[data-actor] .gold")).toBeEnabled();
  await press(gm, "g");
  await enterUntil(gm, /HP \d+ → \d+/);
  await press(gm, "]");
  await expect(gm.page.locator("[data-tab=ledger]")).toHaveAttribute("aria-current", "page");

  await press(gm, "?", " ", "Escape", "[");
  await expect(gm.page.locator("[data-tab=ledger]")).toHaveAttribute("aria-current", "page");
});
