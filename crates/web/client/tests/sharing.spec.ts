import type { Download, Locator } from "@playwright/test";
import { readFileSync } from "node:fs";
import { expect, type Person, test } from "./harness";

const lastEntry = ({ page }: Person) => page.locator("[data-entry]").last();
const chatBox = ({ page }: Person) => page.getByRole("textbox", { name: "Say something" });

async function downloaded(person: Person, button: Locator): Promise<Download> {
  const [download] = await Promise.all([person.page.waitForEvent("download"), person.tap(button)]);
  return download;
}

test("the Enter that ends a composition sends nothing, and the next one rolls", async ({ club }) => {
  const gm = await club.demo("fabula");
  const keyboard = await gm.page.context().newCDPSession(gm.page);
  const line = "２ｄ１＋３";

  await chatBox(gm).focus();
  await keyboard.send("Input.imeSetComposition", { text: line, selectionStart: 5, selectionEnd: 5 });
  await gm.page.keyboard.press("Enter");
  await expect(chatBox(gm)).toHaveValue(line);
  await keyboard.send("Input.insertText", { text: line });
  await gm.page.keyboard.press("Enter");

  await expect(lastEntry(gm)).toContainText("(2D1+3) ＞ 2[1,1]+3 ＞ 5");
  await expect(gm.page.locator("[data-entry]", { hasText: line })).toHaveCount(1);
});

test("a player saves a line and whispers it, and only the GM's own recap has it", async ({ club }) => {
  const gm = await club.demo("fabula");
  const player = await club.join(gm, 0);
  await player.tap("[data-tab=journal]");
  await player.tap(player.button("Dice and whispers"));
  await player.tap(player.button("Edit"));
  await player.type("textarea", "C({Level}*2) pickpocket");
  await player.tap(player.button("Save"));
  await player.page.getByRole("combobox", { name: "Send to" }).selectOption({ label: "GM" });
  await player.tap(player.button("pickpocket"));
  await expect(lastEntry(gm)).toContainText("whispers to GM: C(10*2) pickpocket");

  const recap = async () => readFileSync(await (await downloaded(gm, gm.button("Markdown"))).path(), "utf8");
  await gm.tap(gm.button("Recap"));
  expect(await recap()).not.toContain("pickpocket");
  await gm.tap(gm.page.getByLabel("Include secrets"));
  expect(await recap()).toContain("pickpocket");

  await gm.page.context().grantPermissions(["clipboard-read"]);
  await gm.page.getByRole("combobox", { name: "Session" }).selectOption({ label: "The whole journal" });
  await gm.tap(gm.button("Copy the text"));
  expect(await gm.page.evaluate(() => navigator.clipboard.readText())).toContain("pickpocket");
});

for (const rules of ["fabula", "destiny"] as const) {
  test(`a ${rules} sheet is copied for CCFOLIA and as Markdown`, async ({ club }) => {
    const player = await club.join(await club.demo(rules), 0);
    await player.page.context().grantPermissions(["clipboard-read"]);
    const clipboard = () => player.page.evaluate(() => navigator.clipboard.readText());
    await player.tap("[data-tab=sheet]");
    await player.tap(player.button("Copy for other tools"));

    await player.tap(player.button("Copy for CCFOLIA"));
    expect(JSON.parse(await clipboard())).toMatchObject({ kind: "character", data: { commands: expect.any(String) } });
    await player.tap(player.button("Copy as Markdown"));
    expect(await clipboard()).toMatch(/^# .+\n\n/);
  });
}

test("the host backs a table up, deletes it, restores the copy and brings the first back", async ({ club }) => {
  const player = await club.join(await club.demo("fabula"), 0);
  const host = await club.host();
  const tables = host.page.locator("a[href*='/gm/']");

  const backup = await downloaded(host, host.button("Save a backup"));
  await host.tap(host.button("Delete"));
  await expect(player.page.getByText("has deleted this table")).toBeVisible();
  await expect(tables).toHaveCount(0);
  const restore = host.page.locator("[type=file]");
  await restore.setInputFiles({ name: "cut", mimeType: "text/plain", buffer: Buffer.from("cut") });
  await expect(host.page.getByRole("alert")).toBeVisible();
  await host.tap(host.button("New table").first());
  await expect(host.page.getByRole("dialog")).toBeVisible();
  await expect(host.page.getByRole("alert"), "an old refusal is not the new table's").toBeHidden();
  await host.page.keyboard.press("Escape");
  await restore.setInputFiles(await backup.path());
  await expect(tables).toHaveCount(1);
  await host.tap(host.button("Bring back"));
  await expect(tables).toHaveCount(2);

  await player.page.reload();
  await player.seated();
});
