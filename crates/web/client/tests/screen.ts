/** Finding things on Fabula Ultima's screens, in any language. */

import type { Locator } from "@playwright/test";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Person, root } from "./harness";

export type Faces = [number, number];

/** Whatever matches is on the screen from edge to edge, with nothing scrolled. */
export async function inSight({ page }: Person, selector: string, when: string): Promise<void> {
  const outside = await page.evaluate((selector) => {
    const main = document.querySelector("main");
    const fold = main?.getBoundingClientRect().bottom ?? 0;
    return [...document.querySelectorAll(selector)].flatMap((shown) => {
      const { top, right, bottom } = shown.getBoundingClientRect();
      return top < -1 || right > innerWidth + 1 || bottom > fold + 1 ? shown.textContent : [];
    });
  }, selector);
  expect.soft(outside, `${when}: out of sight`).toEqual([]);
}

/** The open dialog shows all that is in it, with nothing scrolled. */
export async function fitsInDialog({ page }: Person, what: string): Promise<void> {
  const hidden = await page.locator("dialog .body").evaluate((body) => body.scrollHeight - body.clientHeight);
  expect.soft(hidden, `${what}: pixels out of sight`).toBeLessThanOrEqual(1);
}

export const GO = "[data-form] [data-go]";
export const DIALOG_GO = "dialog [data-go]";

export const offer = (key: string) => `[data-offer="${key}"]`;
export const menu = (key: string) => `[data-menu="${key}"]`;

/** A choice in the slot whose field ends thus, by how its label starts. */
export function choice({ page }: Person, field: string, label: string): Locator {
  const start = new RegExp(`^${label.replace(/[+.()]/g, "\\$&")}(?!\\w)`, "i");
  return page.locator(`[data-slot$="${field}"]`).getByRole("button", { name: start });
}

export function input({ page }: Person, field: string): Locator {
  return page.locator(`[data-slot$="${field}"]`).locator("input, textarea");
}

export function card({ page }: Person, name: string): Locator {
  return page
    .locator("[data-creature]")
    .filter({ has: page.getByRole("heading", { name: new RegExp(`^${name}( Act\\w+)?$`, "i") }) });
}

export function clock({ page }: Person, name: string): Locator {
  return page.locator("[data-clock]", { hasText: name });
}

/** Types two real dice. */
export async function typeDice(person: Person, faces: Faces): Promise<void> {
  for (const [place, face] of faces.entries()) await person.tap(choice(person, `/faces/${place}`, `${face}`));
}

/** What the server calls something in a language. */
export function word(lang: "zh-TW" | "ja", id: string): string {
  const folder = join(root, "crates/locale/catalog", lang);
  const catalog = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  const said = new RegExp(`^${id} = (.+)$`, "m").exec(catalog.join("\n"))?.[1];
  if (!said) throw new Error(`${lang} has no ${id}`);
  return said;
}
