/** The rest, the XP, the levels, and what is left when everyone has gone. */

import { readFile } from "node:fs/promises";
import type { SheetView } from "../../src/wire/fabula";
import { expect, type Person } from "../harness";
import { cai as caiFile, file } from "./files";
import { card, choice, DIALOG_GO, input, offer, word } from "../screen";
import type { Night } from "./night";

const ANSWER = "[data-prompt] [data-go]";

export async function rest(night: Night): Promise<void> {
  const { gm, aria, bo, cai, dee } = night.people;
  await night.step("rest without Dee, and undo it", { gm: 5 }, async () => {
    await gm.tap(offer("rest"));
    await gm.tap("dialog [data-unfold]");
    await gm.tap(choice(gm, "/heroes", "Dee"));
    await gm.tap(DIALOG_GO);
    await night.told("A rest for Aria, Bo, Cai");
    await expect(card(gm, "Dee")).toContainText("25 / 50");
    await gm.tap("[data-undo]");
  });
  await night.step("rest, in a tent that Cai pays for", { gm: 2 + 1 }, async () => {
    await gm.tap(offer("rest"));
    await gm.tap(choice(gm, "/shelter", "Magic Tent"));
    await gm.tap(DIALOG_GO);
    await expect(card(gm, "Bo")).toContainText(/40 \/ 40.*70 \/ 70/s);
    await expect(card(gm, "Cai")).toContainText("IP 4");
    await expect(card(gm, "Cai")).not.toContainText("Slow");
  });

  const feel = async (phone: Person, towards: string, emotion: string) => {
    await phone.tap(choice(phone, "/towards", towards));
    await expect(phone.page.locator("[data-slot$=emotion] button")).toHaveCount(6);
    await phone.tap(choice(phone, "/emotion", emotion));
    await phone.tap(ANSWER);
  };
  await expect(choice(aria, "/towards", "Bo")).toContainText(/2.*loyalty, affection/s);
  await night.step("everyone changes a Bond at once", { aria: 3, bo: 3, cai: 3, dee: 3 }, async () => {
    await Promise.all([
      feel(aria, "Cai", "loyalty"),
      feel(bo, "Dee", word("zh-TW", "emotion-admiration")),
      feel(cai, "Dee", "mistrust"),
      feel(dee, "Aria", word("ja", "emotion-affection")),
    ]);
    await night.told("Aria feels loyalty", "Bo feels admiration", "Cai feels mistrust", "Dee feels affection");
  });
}

export async function levels(night: Night): Promise<void> {
  const { gm, aria, bo, dee } = night.people;
  await night.step("end the session, with 2 XP more for the MVP and a count put right", { gm: 2 + 3 }, async () => {
    await gm.tap(offer("session-end"));
    await gm.tap("dialog [data-unfold]");
    await gm.tap(choice(gm, "/honoured", "Bo"));
    await expect(input(gm, "/counts/fabula")).toHaveValue("7");
    await gm.type(input(gm, "/counts/fabula"), "8");
    await gm.tap(DIALOG_GO);
    await expect(gm.page.locator("[data-report]")).toContainText("9 + 13 + 2 = 24 XP");
  });
  await gm.tap("[data-undo]");
  await night.step("end the session", { gm: 2 }, async () => {
    await gm.tap(offer("session-end"));
    await gm.tap(DIALOG_GO);
    const report = gm.page.locator("[data-report]");
    await expect(report).toContainText("5 + 6 (Ultima Points) + 7 (Fabula Points) ÷ 4 (players) = 12 XP");
    await expect(report).toContainText(/9 \+ 12 = 21 XP.*leaving 11/);
    await expect(report).toContainText("Dee: Altering the story, 1 Fabula Point");
  });

  const learn = async (phone: Person, skill: string, typed?: string) => {
    await phone.tap(phone.page.locator("[data-slot='/class'] button").first());
    await phone.tap(choice(phone, "/skill", skill));
    if (typed) await phone.type(input(phone, "/skill/name"), typed);
    await phone.tap(ANSWER);
  };
  await night.step("three level up at once, one with a skill that she types", { aria: 4, bo: 4, dee: 4 }, async () => {
    await Promise.all([
      learn(aria, "Bodyguard"),
      learn(bo, "天災"),
      learn(dee, word("ja", "level-unlisted"), "Matins"),
    ]);
    await night.told("Aria reaches level 11", "Bo reaches level 11", /Dee reaches level 11.*Matins/);
    await expect(card(gm, "Aria")).toContainText(/70 \/ 71.*50 \/ 51/s);
    for (const { page } of [aria, bo, dee]) await expect(page.locator("[data-prompt]")).toHaveCount(0);
  });

  const { id, points } = await night.creature("Cai");
  await night.step("Cai levels up in Fultimator, and loses nothing by it", { gm: 3 }, async () => {
    const [sharpshooter, ...others] = caiFile.classes;
    const risen = { ...caiFile, lvl: 11, classes: [{ ...sharpshooter, lvl: 7 }, ...others] };
    await gm.tap("[data-tab=prep]");
    await gm.page.locator("input[type=file]").setInputFiles(file(risen));
    await gm.tap("[data-choice=updated] button");
    await expect(gm.page.locator("[data-report]")).toContainText("Updated");
    await gm.tap("[data-tab=play]");
    const { creature, editable } = await gm.api<SheetView>("queries", { type: "sheet", character: id });
    expect(creature.points).toEqual(points);
    expect(editable).toMatchObject({ level: 11, role: { hero: { xp: 11 } }, bonds: [{}, { emotions: ["mistrust"] }] });
    expect((await night.game()).prompts).toEqual([]);
  });
}

export async function close(night: Night): Promise<void> {
  const { gm } = night.people;
  await gm.page.context().grantPermissions(["clipboard-read"]);
  await gm.tap(gm.button(/^Recap/));
  await gm.tap(gm.button("Copy the text"));
  const recap = await gm.page.evaluate(() => navigator.clipboard.readText());
  expect(recap).toContain("Cinder King");
  expect(recap).not.toMatch(/Alarm|butler|Last Ember|Glaive/);
  const [backup] = await Promise.all([gm.page.waitForEvent("download"), gm.tap(gm.button("Save a backup"))]);
  expect((await readFile(await backup.path())).length).toBeGreaterThan(0);
  night.keeps("Alarm", "butler", "Last Ember", "Pyre");
}
