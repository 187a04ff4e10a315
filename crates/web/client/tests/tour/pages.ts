import { FILLED, type Tour } from "./tour";

export async function pages(tour: Tour): Promise<void> {
  const host = await tour.club.host(tour.device);
  await tour.stop(host, "host", "[data-game]");
  await tour.dialog(host, "header button", "settings", FILLED, () => tour.dialog(host, "dialog .link", "about"));
  await tour.dialog(host, "[data-game] button:last-child", "new table");
  await host.tap("[data-game] button:last-child >> nth=0");
  await host.type("dialog input", "Friday");
  await host.tap("dialog .gold");
  await tour.stop(host, "empty table", "[data-setup]");
  await host.page.goBack();
  await tour.stop(host, "host with a table", "main a");
  await tour.dialog(host, ".seldom section > .button >> nth=0", "automatic backups");
  await tour.dialog(host, ".seldom > .button", "replace a link");
  await host.page.goto(`${tour.club.server.url}/#/nowhere`);
  await tour.stop(host, "lost", ".panel");
}
