/** Walks through every screen and dialog, and stops at each for a look. */
import { answerAll, CAI, game } from "./fabula";
import { type Club, type Device, expect, type Person } from "./harness";

export type Look = (person: Person, screen: string) => Promise<void>;

const FILLED = ".body :is(button, input, p)";

export class Tour {
  constructor(
    private readonly club: Club,
    private readonly look: Look,
    private readonly locale: Device["locale"] = "en",
  ) {}

  async pages(): Promise<void> {
    const host = await this.club.host({ locale: this.locale });
    await this.stop(host, "host", "[data-game]");
    await this.dialog(host, "header button", "settings", FILLED, () => this.dialog(host, "dialog .link", "about"));
    await this.dialog(host, "[data-game] button:last-child", "new table");
    await host.tap("[data-game] button:last-child >> nth=0");
    await host.type("dialog input", "Friday");
    await host.tap("dialog .gold");
    await this.stop(host, "empty table", "[data-setup]");
    await host.page.goBack();
    await this.stop(host, "host with a table", "main a");
    await this.dialog(host, "main > .button", "replace a link");
    await host.page.goto(`${this.club.server.url}/#/nowhere`);
    await this.stop(host, "lost", ".panel");
  }

  async fabula(): Promise<void> {
    const gm = await this.club.demo("fabula", { locale: this.locale });
    await this.stop(gm, "gm before initiative", "[data-next]");
    const cai = await this.join(gm, CAI);
    await this.dialog(gm, "[data-invite]", "invite", "[data-seat]");
    await this.dialog(gm, "[data-keys]", "keys");
    await this.dialog(gm, "aside header button", "recap");
    await this.dialog(gm, "aside form button", "dice");

    await gm.send({ type: "give_initiative", side: "heroes" });
    await this.stop(cai, "phone turn", "[data-go]:enabled");
    await this.dialog(cai, "[data-more]", "phone more");
    await this.dialog(cai, "[data-portrait]", "phone portrait");
    await cai.tap("[data-go]");
    await this.stop(cai, "phone roll", "[data-prompt], [data-entry]");
    await answerAll(gm, cai);
    await this.stop(gm, "gm turn", "[data-actor] [data-go]:enabled");
    await this.dialog(gm, "[data-tools] [data-offer]", "gm tool");
    await this.tab(cai, "sheet", "phone sheet", "[data-sheet]");
    await this.dialog(cai, "[data-edit]", "phone belongings");
    await this.tab(cai, "table", "phone table", "[data-clock]");
    await this.tab(cai, "journal", "phone journal", "[data-entry]");
    await this.screen(gm);

    await this.tab(gm, "sheet", "party", "[data-sheet]");
    await this.dialog(gm, "[data-edit]", "sheet editor");
    await this.tab(gm, "rules", "rules", "[data-topic]");
    await this.tab(gm, "prep", "prep", "[data-shelved]");
    // A few fights fill the report as well as thousands do.
    await gm.page.route(/simulations$/, (route) =>
      route.fallback({
        postData: route
          .request()
          .postData()
          ?.replace(/"runs":\d+/, '"runs":20'),
      }),
    );
    await this.dialog(gm, "[data-simulate]", "simulator", "[data-findings]");
    await this.dialog(gm, "[data-odds]", "odds", "[data-chart]");
    await this.dialog(gm, "[data-new-scene]", "scene editor");
    await this.dialog(gm, "[data-browse]", "packs");
    await this.dialog(gm, "[data-new-pack]", "pack editor");
    await this.dialog(gm, "[data-design]", "designer", "[data-page]", () => this.steps(gm, "designer"));

    const newcomer = await this.invite(gm);
    await newcomer.tap("[data-make]");
    await this.stop(newcomer, "phone builder", "[data-page]");
    await this.steps(newcomer, "phone builder");
    await newcomer.page.close();

    await gm.send({ type: "next_scene", name: "Harrow" });
    await this.tab(cai, "play", "phone between fights", "[data-session]");
    await gm.page.locator("[data-tab=play]").dispatchEvent("click");
    await this.dialog(gm, "[data-setup] button", "reading");
    await gm.tap("[data-session] [data-go]");
    await this.offered(gm, "travel", "set_out");
    await this.stop(gm, "gm journey", "[data-journey]");
    await this.offered(gm, "session", "end");
    await this.stop(cai, "phone at the end of a session", "[data-report], [data-prompt]");
    await this.club.server.kill();
    await this.stop(cai, "phone offline", "[role=alert]");
  }

  async destiny(): Promise<void> {
    const gm = await this.club.demo("destiny", { locale: this.locale });
    const player = await this.join(gm, 0);
    await this.stop(player, "phone", "[data-menu]");
    await gm.tap("[data-card=foe] >> nth=0");
    await this.stop(gm, "gm", "[data-actor] [data-menu]");
    await gm.send({ type: "call_check", who: [1], rating: { attribute: "dexterity" } });
    await this.stop(player, "phone asked", "[data-prompt] [data-go]");
    await this.tab(player, "ledger", "phone ledger", "[data-sheet]");
    await this.tab(player, "sheet", "phone sheet", "[data-sheet]");
    await this.tab(player, "table", "phone table", "[data-character]");
    await this.screen(gm);
    await this.tab(gm, "ledger", "ledgers", "[data-sheet]");
    await this.tab(gm, "table", "ties", "[data-ties]");
    await this.tab(gm, "prep", "prep", "[data-shelved]");
    await this.dialog(gm, "[data-shelved] [data-edit]", "editor");
  }

  private async invite(gm: Person): Promise<Person> {
    return this.club.visit(await this.club.link(gm, "invite"), { device: "phone", locale: this.locale });
  }

  private async join(gm: Person, place: number): Promise<Person> {
    const player = await this.invite(gm);
    await this.stop(player, "phone join", "[data-cast]");
    await player.tap(player.page.locator("[data-cast]").nth(place));
    await player.seated();
    return player;
  }

  /** Takes one of the GM's offers as it stands. */
  private async offered(gm: Person, type: string, step: string): Promise<void> {
    const { tools, campaign } = await game(gm);
    const offers = [...tools, ...campaign.session.tools].flatMap((menu) => menu.offers);
    const commands = offers.map(({ command }) => command as { type: string; step?: string });
    await gm.send(commands.find((command) => command.type === type && command.step === step));
  }

  private async screen(gm: Person): Promise<void> {
    const screen = await this.club.visit(await this.club.link(gm, "screen"), { locale: this.locale });
    await this.stop(screen, "shared screen", "article");
    await screen.page.close();
  }

  private async steps(person: Person, name: string): Promise<void> {
    for (const step of (await person.page.locator("[data-page]").all()).slice(1)) {
      await step.dispatchEvent("click");
      await this.stop(person, `${name} ${await step.getAttribute("data-page")}`, "[aria-current=step]");
    }
  }

  private async stop(person: Person, screen: string, ready: string): Promise<void> {
    await expect(person.page.locator(ready).first(), screen).toBeVisible();
    await expect(person.page.locator("[aria-busy=true]")).toHaveCount(0);
    await this.look(person, screen);
  }

  private async tab(person: Person, tab: string, screen: string, ready: string): Promise<void> {
    await person.page.locator(`[data-tab=${tab}]`).dispatchEvent("click");
    await this.stop(person, screen, ready);
  }

  // An event of the page's own does not wait out the guard against double taps.
  private async dialog(person: Person, opener: string, screen: string, ready = FILLED, inside?: () => Promise<void>) {
    await person.page.locator(opener).first().dispatchEvent("click");
    await this.stop(person, screen, `dialog ${ready}`);
    await inside?.();
    await person.page.keyboard.press("Escape");
    await expect(person.page.locator("dialog")).toHaveCount(0);
    await person.page.dispatchEvent("body", "pointerdown");
  }
}
