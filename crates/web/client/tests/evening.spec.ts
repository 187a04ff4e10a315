import { endTheFight, firstRound, lastRound, openTheFight, secondRound, thirdRound } from "./evening/boss";
import { clocks, takeABreak } from "./evening/clocks";
import { prep } from "./evening/prep";
import { close, levels, rest } from "./evening/rest";
import { start, travel } from "./evening/road";
import { test } from "./harness";

test("a whole evening, from the GM's prep to the heroes' levels, keeps to its budgets of taps", async ({ club }) => {
  test.setTimeout(600_000);
  const night = await start(club, await prep(club));
  await travel(night);
  await clocks(night);
  await takeABreak(club, night);
  for (const part of [openTheFight, firstRound, secondRound, thirdRound, lastRound, endTheFight]) await part(night);
  await rest(night);
  await levels(night);
  await close(night);
});
