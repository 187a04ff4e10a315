/** A GM and four phones, with the means to count their taps and to load their dice. */

import type { Locator } from "@playwright/test";
import type { TableView } from "../../src/wire";
import type { CreatureView, View } from "../../src/wire/fabula";
import { within } from "../budget";
import { expect, type Person } from "../harness";
import { type Faces, inSight } from "../screen";

type Name = "gm" | "aria" | "bo" | "cai" | "dee";

/** Whoever is left out has no taps. */
type Budgets = Partial<Record<Name, number>>;

export class Night {
  constructor(readonly people: Record<Name, Person>) {}

  /** A step, after which each screen must still show what it always should. */
  async step(title: string, budgets: Budgets, play: () => Promise<unknown>): Promise<void> {
    const everyone = Object.entries(this.people) as [Name, Person][];
    await within(
      title,
      everyone.map(([name, person]) => [person, budgets[name] ?? 0]),
      play,
    );
    const { gm, ...phones } = this.people;
    await Promise.all([
      inSight(gm, "[data-creature], [data-clock], [data-headline], [data-undo]", title),
      expect(gm.page.locator("aside [data-entry]").nth(-3)).toBeInViewport(),
      ...Object.values(phones).map((phone) => inSight(phone, "[data-creature], [data-headline]", title)),
    ]);
  }

  /** All that the GM knows. */
  async game(): Promise<View> {
    return (await this.people.gm.api<TableView<View>>("view")).game;
  }

  async creature(name: string): Promise<CreatureView> {
    const found = (await this.game()).creatures.find((creature) => creature.name === name);
    if (!found) throw new Error(`${name} is not at the table`);
    return found;
  }

  /** Each hero's Fabula Points. */
  async points(): Promise<(number | undefined)[]> {
    return (await this.game()).creatures.filter(({ side }) => side === "heroes").map(({ points }) => points?.now);
  }

  /** Stands in for the turns of a long fight that the walk leaves out. */
  async setHp(name: string, value: number): Promise<void> {
    const { id } = await this.creature(name);
    await this.people.gm.send({ type: "adjust", creature: id, adjustment: { pool: { pool: "hp", value } } });
  }

  /**
   * Taps a button that rolls, with the dice loaded: the command that it sends asks for typed dice, and the faces follow
   * through the API. The person does just what they would with the table's dice.
   */
  async roll(person: Person, button: Locator | string, rolls: Record<string, Faces>): Promise<void> {
    const faces = JSON.stringify(Object.values(rolls)[0]);
    await this.load(person, ['"typed":false', '"typed":true'], ['"check":"roll"', `"check":{"faces":${faces}}`]);
    await person.tap(button);
    await this.land(rolls);
  }

  /** Changes some text in the next command that a person's page sends. */
  async load({ page }: Person, ...swaps: [string, string][]): Promise<void> {
    await page.evaluate((swaps) => {
      const send = Reflect.get(WebSocket.prototype, "send");
      WebSocket.prototype.send = function (frame: string) {
        if (!frame.includes('"type":"command"')) return send.call(this, frame);
        WebSocket.prototype.send = send;
        send.call(
          this,
          swaps.reduce((text, [from, to]) => text.replace(from, to), frame),
        );
      };
    }, swaps);
  }

  /** Gives these faces to whichever of these rollers' checks wait for them. */
  async land(rolls: Record<string, Faces>): Promise<void> {
    const { prompts, creatures } = await this.game();
    for (const { id, name } of creatures.filter(({ name }) => name in rolls)) {
      const offer = prompts.find(({ key }) => key === `${id}-0`)?.offers[0];
      if (offer?.key !== "answer-faces") continue;
      await this.people.gm.send({ ...(offer.command as object), answer: { check: { faces: rolls[name] } } });
      await this.people.gm.view();
    }
  }

  /** Waits until the GM's journal says each of these, among its last lines. */
  async told(...lines: (string | RegExp)[]): Promise<void> {
    const latest = this.people.gm.page.locator("aside [data-entry]:not(.undone)");
    for (const line of lines) {
      await expect
        .poll(async () => (await latest.allInnerTexts()).slice(-10).join(" ").replace(/\s+/g, " "), { intervals: [25] })
        .toMatch(line);
    }
  }

  /** Nothing that was ever sent to a phone holds any of these. */
  keeps(...secrets: (string | RegExp)[]): void {
    const { aria, bo, cai, dee } = this.people;
    const sent = [aria, bo, cai, dee].flatMap(({ frames }) => frames);
    expect(sent.join()).toContain("Aria");
    for (const secret of secrets) expect(sent.filter((frame) => frame.match(secret)).length, `${secret}`).toBe(0);
  }
}
