import { expect, test } from "./harness";

/** HTML, Markdown and Fluent. Were it taken for HTML, the page would have an `ink` element. */
const INK = "<ink>*a*{ $name }";

test("markup in names, notes and chat is text on every page", async ({ club }) => {
  const host = await club.host();
  const attributes = { dex: 8, ins: 8, mig: 8, wlp: 8 };
  const sheet = { name: INK, text: INK, level: 5, attributes, role: { hero: { identity: INK } } };
  const arrivals = {
    fabula: { type: "add_character", character: { sheet } },
    destiny: { type: "add_character", profile: { name: INK, concept: INK, notes: INK } },
  };

  for (const [rules, arrival] of Object.entries(arrivals)) {
    await host.tap(host.page.locator(`[data-game=${rules}] button`).last());
    await host.type("dialog input", INK);
    await host.page.keyboard.press("Enter");
    await host.seated();
    await host.send(arrival);

    const player = await club.visit(await club.link(host, "invite"), { device: "phone" });
    await expect(player.page.locator("[data-cast]")).toContainText(INK);
    await player.tap("[data-cast]");
    await player.seated();
    await player.send({ type: "chat", text: INK });
    await expect(host.page.locator("[data-entry]").last()).toContainText(`${INK}: ${INK}`);
    await host.tap("[data-invite]");
    await expect(host.page.locator("[data-seat]")).toContainText(INK);
    for (const { page } of [host, player]) await expect(page.locator("ink")).toHaveCount(0);

    await host.page.goto(`${club.server.url}/#/host/${club.server.hostToken}`);
    await expect(host.page.locator(".listing").first()).toContainText(INK);
  }
});

test("the host replaces a GM's link, and then their own", async ({ club }) => {
  const gm = await club.demo("destiny");
  const player = await club.join(gm, 0);
  const host = await club.host();
  const old = host.page.url();
  const invitationIsTried = player.page.waitForResponse(/invitation$/);

  await host.tap(host.button("Replace a leaked link"));
  await host.tap(host.button("Replace the links"));
  await expect(gm.page.getByText("withdrawn")).toBeVisible();
  await expect(host.page.getByText("The links are replaced")).toBeVisible();
  await (await invitationIsTried).finished();
  await expect(player.page.getByText("withdrawn")).toBeVisible();
  await expect(player.page.getByRole("link", { name: "Join again" })).toBeHidden();

  await host.tap(host.button("Replace a leaked link"));
  await host.page.getByLabel("Which link").selectOption({ index: 1 });
  await host.tap(host.button("Replace the links"));
  await expect(host.page).not.toHaveURL(old);
  await expect(host.page.getByText("The links are replaced")).toBeVisible();
  await host.tap(".listing a");
  await host.seated();
  await host.page.goBack();
  await expect(host.page.locator(".listing")).toBeVisible();
  await expect(host.page.getByText("The links are replaced")).toBeHidden();

  await host.page.goto(old);
  await expect(host.page.getByText("start Fableloom again")).toBeVisible();
});
