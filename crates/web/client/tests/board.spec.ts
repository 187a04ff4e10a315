import { expect, test } from "./harness";
import { inSight } from "./screen";

const CONTROLS = "[data-clock], [data-tools] button, [data-actor] [data-go]";

for (const locale of ["en", "zh-TW", "ja"] as const) {
  test(`a small laptop shows the GM the clocks and the tools during a fight, in ${locale}`, async ({ club }) => {
    const gm = await club.demo("fabula", { locale });
    await gm.page.setViewportSize({ width: 1280, height: 800 });
    await gm.send({ type: "give_initiative", side: "foes" });
    const attack = gm.page.locator("[data-actor] [data-go]");
    await expect(attack).toBeEnabled();
    await inSight(gm, `${CONTROLS}, [data-creature]`, "at full height");
    const lines = await gm.page
      .locator("[data-clock] p")
      .evaluateAll((all) =>
        all.map((one) => Math.round(one.clientHeight / parseFloat(getComputedStyle(one).lineHeight))),
      );
    expect(lines, "lines in each clock's caption").toEqual([1, 1]);

    // The browser's own bars take some of the screen.
    await gm.page.setViewportSize({ width: 1280, height: 650 });
    await inSight(gm, CONTROLS, "in a shorter window");
    const [button, tools] = [await attack.boundingBox(), await gm.page.locator("[data-tools]").boundingBox()];
    expect(button && button.y + button.height, "the tools leave the gold button clear").toBeLessThan(tools?.y ?? 0);
  });
}
