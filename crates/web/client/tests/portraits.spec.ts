import { ambush } from "./fabula";
import { expect, type Person, test } from "./harness";

/** Uploads a tall picture of noise, which is what compresses worst. It is many times the size that the server takes. */
async function choosePicture({ page }: Person): Promise<void> {
  const png = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 320, height: 1280 });
    const noise = new ImageData(320, 1280);
    noise.data.forEach((_, index) => (noise.data[index] = index % 4 === 3 ? 255 : 256 * Math.random()));
    canvas.getContext("2d")?.putImageData(noise, 0, 0);
    return canvas.toDataURL().split(",")[1] ?? "";
  });
  const file = { name: "face.png", mimeType: "image/png", buffer: Buffer.from(png, "base64") };
  await page.locator("dialog [type=file]").setInputFiles(file);
  await expect(page.locator("dialog img")).toHaveJSProperty("naturalHeight", 320);
  await page.keyboard.press("Escape");
}

test("a player gives their hero a portrait, and a foe's comes with it from the library", async ({ club }) => {
  const { gm, cai } = await ambush(club);
  await cai.tap("[data-portrait]");
  const notes = { name: "notes.txt", mimeType: "text/plain", buffer: Buffer.from("Not a face") };
  await cai.page.locator("dialog [type=file]").setInputFiles(notes);
  await expect(cai.page.getByRole("alert")).toContainText("notes.txt is not a picture");
  await choosePicture(cai);
  await expect(gm.page.locator("[data-creature]", { hasText: "Cai" }).locator("img")).toBeVisible();

  await gm.tap("[data-tab=prep]");
  await gm.tap("[data-shelved] [data-portrait] >> nth=0");
  await choosePicture(gm);
  await cai.tap("[data-tab=table]");
  await expect(cai.page.locator("[data-creature] img")).toHaveCount(1);
  await gm.send({ type: "add_from_library", document: 1, copies: 2 });
  await expect(cai.page.locator("[data-creature] img")).toHaveCount(3);
});
