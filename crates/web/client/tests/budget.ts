import { expect, type Person, test } from "./harness";

/** Plays one step of a game night, and holds each person to the most taps that it may take them. */
export function within(title: string, budgets: [Person, number][], play: () => Promise<unknown>): Promise<void> {
  return test.step(title, async () => {
    for (const [person] of budgets) person.taps = 0;
    await play();
    for (const [{ taps }, budget] of budgets) expect.soft(taps, title).toBeLessThanOrEqual(budget);
  });
}
