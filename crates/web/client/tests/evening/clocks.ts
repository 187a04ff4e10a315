/** A scene with an open clock and a secret one, and the break after it. */

import { type Club, expect } from "../harness";
import { card, choice, clock, DIALOG_GO, GO, input, inSight, menu, offer, typeDice } from "../screen";
import type { Night } from "./night";

export async function clocks(night: Night): Promise<void> {
  const { gm, aria, bo, cai, dee } = night.people;
  const ask = async (name: string) => {
    await gm.tap(offer("tool-ask-check"));
    await gm.tap(choice(gm, "/rollers", name));
  };
  const [vault, alarm] = [clock(gm, "Vault"), clock(gm, "Alarm")];

  night.keeps("Vault", "undercroft");
  await night.step("open the prepared scene", { gm: 1 }, async () => {
    await gm.tap(gm.button("The undercroft"));
    await expect(vault).toContainText("0/6");
    await expect(alarm).toContainText("0/4");
  });
  await night.step("a new clock, with its name", { gm: 3 }, async () => {
    await gm.tap(offer("tool-new-clock"));
    await gm.type(input(gm, "/name"), "Tide");
    await gm.tap(DIALOG_GO);
    await expect(clock(gm, "Tide")).toContainText("0/6");
  });
  await gm.tap("[data-undo]");

  await night.step("ask Cai for a check on the vault", { gm: 4 }, async () => {
    await ask("Cai");
    await gm.tap(choice(gm, "/stake", "Vault"));
    await gm.tap(DIALOG_GO);
    await expect(cai.page.locator("[data-prompt]")).toContainText(/DEX \+ INS · DL 10.*55%/s);
  });
  await night.step("he argues for another attribute", { gm: 1 }, async () => {
    await gm.tap(choice(gm, "/attributes/1", "MIG"));
    await expect(cai.page.locator("[data-prompt]")).toContainText("DEX + MIG");
  });
  await night.step("his real dice fail", { cai: 2 }, () => typeDice(cai, [3, 4]));
  await gm.tap(alarm.getByRole("button").nth(1));
  await night.step("he rerolls both, types them, and accepts", { cai: 3 + 2 }, async () => {
    await cai.tap(choice(cai, "/invocation", "Reroll both"));
    await inSight(cai, "[data-prompt] .button", "Cai weighs a reroll");
    await cai.tap(GO);
    await typeDice(cai, [8, 5]);
    await cai.tap(offer("answer-accept"));
    await night.told("Cai spends 1 Fabula Point", "= 13 against 10", "for a margin of 3");
    await expect(vault).toContainText("2/6");
  });
  await night.step("the GM takes back a hasty tick", { gm: 1 }, async () => {
    await gm.tap(alarm.getByRole("button").nth(0));
    await expect(alarm).toContainText("0/4");
  });

  await night.step("a Group Check that Bo leads", { gm: 3, aria: 1, cai: 2 }, async () => {
    await gm.tap(offer("check-group"));
    await gm.tap(choice(gm, "/leader", "Bo"));
    await gm.tap(DIALOG_GO);
    await night.roll(aria, offer("answer-roll"), { Aria: [7, 5] });
    await typeDice(cai, [9, 3]);
    await expect(gm.page.locator("[data-prompt]").first()).toContainText(/Aria: Success.*Cai: Success/s);
  });
  await night.step("go on without Dee", { gm: 1, bo: 1 }, async () => {
    await gm.tap(offer("answer-go-on"));
    await night.roll(bo, offer("answer-roll"), { Bo: [2, 5] });
    await night.told(/\+2 \(support\) \+2 \(Bond, \w+\)/, "= 11 against 10");
  });

  await night.step("a secret DL hides the odds", { gm: 5 }, async () => {
    await ask("Cai");
    await gm.tap("dialog [data-unfold]");
    await gm.tap(input(gm, "/secret"));
    await gm.tap(DIALOG_GO);
    await expect(cai.page.locator("[data-prompt]")).toContainText("DEX + INS");
    await expect(cai.page.locator("[data-prompt]")).not.toContainText(/%|DL/);
  });
  await night.step("Cai fumbles, and is offered no reroll", { cai: 2 }, async () => {
    await typeDice(cai, [1, 1]);
    await expect(cai.page.locator("[data-prompt]")).toHaveCount(0);
    await night.told("Cai gains 1 Fabula Point");
  });
  await night.step("just narrate the opportunity", { gm: 1 }, async () => {
    await gm.tap(offer("spend-narrate"));
    await expect(gm.page.locator("[data-opportunity]")).toHaveCount(0);
  });
  await gm.tap("[data-undo]");
  await night.step("spend it on the alarm", { gm: 1 }, async () => {
    await gm.tap(gm.page.locator("[data-opportunity]").getByRole("button", { name: "Alarm: +2" }));
    await expect(alarm).toContainText("2/4");
  });

  const alter = async () => {
    await dee.tap(menu("story-alter"));
    await dee.tap(GO);
    await gm.tap(gm.button("Agree"));
    await night.told("Dee alters the story");
  };
  await night.step("Dee adds an old friend to the story", { dee: 2, gm: 1 }, alter);
  await night.step("the GM refunds it", { gm: 1 }, async () => {
    await gm.tap(gm.button("Dee: Refund a point"));
    expect(await night.points()).toEqual([2, 1, 3, 1]);
  });
  await night.step("and she pays after all", { dee: 2, gm: 1 }, alter);

  await opposed(night);

  await gm.send({ type: "configure", settings: { success_at_a_cost: true } });
  await ask("Dee");
  await gm.tap(DIALOG_GO);
  await night.roll(dee, offer("answer-roll"), { Dee: [2, 3] });
  await night.step("a failure succeeds at a cost, which Dee agrees to", { gm: 1, dee: 1 }, async () => {
    await gm.tap(offer("cost-said"));
    await expect(dee.page.locator("[data-prompt]")).toContainText("as the GM tells it");
    await dee.tap(offer("answer-accept"));
    await night.told(/= 5 against 10 Success.*At a cost/);
  });
  await gm.send({ type: "configure", settings: {} });
  night.keeps("Alarm", "butler", "Progress");
}

async function opposed(night: Night): Promise<void> {
  const { gm, aria } = night.people;
  await night.step("an unplanned guard", { gm: 3 }, async () => {
    await gm.tap(offer("tool-add-foe"));
    await gm.type(input(gm, "/name"), "Sentry");
    await gm.tap(DIALOG_GO);
  });
  await night.step("Aria against the guard", { gm: 4 }, async () => {
    await gm.tap(gm.page.locator("[data-tools]").locator(offer("check-opposed")));
    await gm.tap(choice(gm, "/rollers", "Aria"));
    await gm.tap(choice(gm, "/rollers", "Sentry"));
    await night.roll(gm, DIALOG_GO, { Aria: [4, 3], Sentry: [3, 4] });
  });
  await aria.tap(offer("answer-accept"));
  await night.told("A tie. Rolling again");
  await night.land({ Aria: [4, 3], Sentry: [5, 3] });
  await night.step("+2 for the situation, after the roll", { gm: 2 }, async () => {
    await gm.tap(offer("answer-amend"));
    await gm.tap(choice(gm, "/situation", "+2"));
    await expect(aria.page.locator("[data-prompt]").first()).toContainText("= 9");
  });
  await aria.tap(offer("answer-accept"));
  await night.told("Aria wins");
  await expect(card(gm, "Sentry")).toContainText("Not studied");
}

/** The laptop's lid closes, and one phone throws its page away. */
export async function takeABreak(club: Club, night: Night): Promise<void> {
  const { gm, dee } = night.people;
  const before = await night.game();
  await night.step("everything is as it was after the break", {}, async () => {
    await club.server.kill();
    await expect(gm.page.getByRole("alert")).toContainText("Offline");
    await club.server.start();
    await dee.page.reload();
    await Promise.all(Object.values(night.people).map((person) => person.seated()));
    await expect(dee.page.locator("[data-creature]")).toContainText("Dee");
    expect(await night.game()).toEqual(before);
  });
}
