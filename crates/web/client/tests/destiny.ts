/** Playing Destiny & Fate through the screens. */
import type { Locator } from "@playwright/test";
import type { View } from "../src/wire/destiny";
import type { Person } from "./harness";

export const GO = "[data-go]";

export const prompt = (person: Person) => person.page.locator("[data-prompt].asked");
export const card = (person: Person, name: string) => person.page.locator(`[data-character="${name}"]`);
export const hp = (person: Person, name: string) => card(person, name).locator("[data-pool=hp]");
export const offer = (key: string) => `[data-offer^=${key}]`;
export const field = (pointer: string) => `[data-slot='${pointer}'] input`;

export async function game(person: Person): Promise<View> {
  return (await person.view<View>()).game;
}

export function choice(person: Person, pointer: string, name: string): Locator {
  return person.page.locator(`[data-slot='${pointer}']`).getByRole("button", { name });
}

export async function throwDice(person: Person, faces: string) {
  await person.type(prompt(person).locator(field("/faces")), faces);
  await person.tap(prompt(person).locator(GO));
}

/** Everyone takes the gold button until nothing is waiting, however the table's dice fall. */
export async function letItStand(gm: Person, player: Person) {
  for (;;) {
    const [[first], [own]] = [(await game(gm)).prompts, (await game(player)).prompts];
    if (!first) return;
    const person = own?.yours ? player : gm;
    await person.tap(person.page.locator(`[data-prompt="${first.key}"] .gold`));
  }
}
