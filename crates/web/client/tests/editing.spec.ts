/** Drafts that meet changes made meanwhile. */
import type { DocumentRevision, LibraryLine } from "../src/wire";
import type { Character, Pack, SheetView } from "../src/wire/fabula";
import { ARIA, game } from "./fabula";
import { expect, type Person, test } from "./harness";

const field = (person: Person, name: string) => person.page.getByRole("textbox", { name, exact: true });

async function put(gm: Person, document: unknown): Promise<number> {
  await gm.send({ type: "put_document", document });
  return (await gm.api<LibraryLine[]>("queries", { type: "library" })).at(-1)?.id ?? 0;
}

const read = <Document>(gm: Person, id: number) =>
  gm.api<DocumentRevision<Document>>("queries", { type: "document_revision", id });

test("an old design takes in a rescale, and a renamed attack keeps its skill", async ({ club }) => {
  const gm = await club.demo("fabula");
  const attributes = { dex: 8, ins: 8, mig: 8, wlp: 8 };
  const id = await put(gm, { character: { sheet: { name: "Ogre", level: 5, attributes, role: { foe: {} } } } });
  const shelved = gm.page.locator("[data-shelved=Ogre]");
  await gm.tap("[data-tab=prep]");
  await gm.tap(shelved.locator("[data-design]"));
  await gm.tap("[data-page=attacks]");
  await gm.tap(gm.button("Melee attack").first());
  await gm.tap("[data-page=skills]");
  await gm.tap(gm.page.getByRole("group", { name: "Improved Damage" }).getByRole("button", { name: "One more" }));
  await gm.page.keyboard.press("Escape");
  await expect(shelved).toContainText("Unsaved");

  await gm.tap(shelved.locator("[data-rescale]"));
  await gm.tap(gm.button(/^20/));
  await gm.tap(shelved.locator("[data-design]"));
  await gm.tap("[data-page=attacks]");
  await gm.tap(gm.page.getByRole("button", { name: /^Melee attack.*HR/ }));
  await gm.type(field(gm, "Name").first(), "Maul");
  await gm.tap("[data-save]");

  await expect(gm.page.getByRole("dialog")).toHaveCount(0);
  const { sheet } = (await read<{ character: Character }>(gm, id)).document.character;
  expect([sheet.level, sheet.abilities[0]?.name, sheet.abilities[0]?.boosts.length]).toEqual([20, "Maul", 1]);
});

test("a player's draft outlasts a reload, merges with a gift, and asks about notes that both wrote", async ({
  club,
}) => {
  const gm = await club.demo("fabula");
  const aria = await club.join(gm, ARIA);
  const character = (await game(aria)).creatures.find(({ yours }) => yours)?.id;
  const sheet = () => gm.api<SheetView>("queries", { type: "sheet", character });
  const edit = async () => {
    await aria.tap("[data-tab=sheet]");
    await aria.tap("[data-edit]");
  };
  await edit();
  await aria.tap(aria.page.getByRole("button", { name: "Item", exact: true }));
  await aria.type(field(aria, "Name"), "Rope");
  await aria.type(field(aria, "Description and notes"), "Mine");
  await aria.page.reload();
  await edit();
  await expect(field(aria, "Description and notes")).toHaveValue("Mine");

  const { editable, revision } = await sheet();
  const items = [...(editable?.items ?? []), { name: "Map", gear: { type: "other" } }];
  await gm.send({ type: "edit_sheet", creature: character, revision, sheet: { ...editable, items, text: "Theirs" } });
  await aria.tap("[data-save]");
  await expect(aria.page.locator("[data-conflict]")).toContainText([/Description and notes.*Mine.*Theirs/s]);
  await aria.tap(aria.page.getByRole("radio", { name: "Both" }));
  await aria.tap("[data-resolve]");
  await aria.tap("[data-save]");

  await expect(aria.page.getByRole("dialog")).toHaveCount(0);
  const saved = (await sheet()).editable;
  expect([saved?.text, ...(saved?.items.slice(-2).map(({ name }) => name) ?? [])]).toEqual([
    "Theirs\nMine",
    "Map",
    "Rope",
  ]);
});

test("a pack larger than a frame is merged and saved, and its name changes in one language", async ({ club }) => {
  const gm = await club.demo("fabula");
  const name = { en: "Harbor", ja: "港", "zh-TW": "港灣" };
  const skills = Object.fromEntries(
    [...Array(40).keys()].map((at) => [`s${at}`, { name: "S", text: "長".repeat(9999) }]),
  );
  const id = await put(gm, { pack: { name, skills } });
  await gm.tap("[data-tab=prep]");
  await gm.tap("[data-shelved=Harbor] [data-edit]");
  await gm.type(field(gm, "Name of the pack"), "Haven");
  const pack = { name, skills: { ...skills, dive: { name: "Dive" } } };
  await gm.send({ type: "replace_document", id, revision: 1, document: { pack } });
  await gm.tap("[data-save]");

  await expect(gm.page.locator("[data-shelved=Haven]")).toBeVisible();
  const saved = (await read<{ pack: Pack }>(gm, id)).document.pack;
  expect([saved.name, saved.skills.dive?.name]).toEqual([{ ...name, en: "Haven" }, "Dive"]);
});

test("Destiny & Fate's library merges a draft too, and a save can be taken back", async ({ club }) => {
  const gm = await club.demo("destiny");
  const id = await put(gm, { name: "Oni", max_hp: 30 });
  await gm.tap("[data-tab=prep]");
  await gm.tap("[data-shelved=Oni] [data-edit]");
  await gm.type(field(gm, "Name"), "Red Oni");
  await gm.type(field(gm, "Maximum HP"), "40");
  await gm.send({ type: "replace_document", id, revision: 1, document: { name: "Oni", max_hp: 50, evasion: 35 } });
  await gm.tap("[data-save]");
  await gm.tap(gm.page.getByRole("radio", { name: "Your change 40" }));
  await gm.tap("[data-resolve]");
  await gm.tap("[data-save]");
  await expect(gm.page.getByRole("dialog")).toHaveCount(0);
  expect((await read(gm, id)).document).toMatchObject({ name: "Red Oni", max_hp: 40, evasion: 35 });

  await gm.tap(gm.page.locator("[data-shelved='Red Oni']").getByRole("button", { name: "Earlier versions" }));
  await gm.tap(gm.button("Restore").first());
  await expect(gm.page.locator("[data-shelved=Oni]")).toContainText("50");
});
