import { expect, type Person, test } from "./harness";

/** The most taps that a step may take. One that is over its budget says exactly what it `takes`, so that any change shows. */
export type Budget = number | { budget: number; takes: number };

/** Plays one step of a game night, and holds each person to their budget. */
export function within(title: string, budgets: [Person, Budget][], play: () => Promise<unknown>): Promise<void> {
  return test.step(title, async () => {
    for (const [person] of budgets) person.taps = 0;
    await play();
    for (const [{ taps }, allowed] of budgets) {
      if (typeof allowed === "number") expect.soft(taps, title).toBeLessThanOrEqual(allowed);
      else expect.soft(taps, `${title}, which is over its budget of ${allowed.budget}`).toBe(allowed.takes);
    }
  });
}
