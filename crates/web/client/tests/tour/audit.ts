import axe from "axe-core";
import { expect } from "../harness";
import type { Look } from "./tour";

/** What axe finds serious or critical in either theme, and anything that is wider than the screen. */
export const audit: Look = async ({ page }, screen) => {
  if (await page.evaluate(() => !("axe" in window))) {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.evaluate(axe.source);
    // Axe gives up on the contrast of text that has a gradient behind it, or a pseudo-element over it.
    await page.evaluate(() => {
      const plain = new CSSStyleSheet();
      plain.replaceSync("* { background-image: none !important } :is(button, .frame)::after { display: none }");
      document.adoptedStyleSheets = [plain];
    });
  }
  const found = await page.evaluate(async () => {
    const { axe: checker } = window as unknown as { axe: typeof axe };
    const root = document.documentElement;
    const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? root;
    const faults: string[] = [];
    // A theme changes nothing but colours.
    for (const [theme, runOnly] of [
      ["light", ["color-contrast"]],
      ["dark", undefined],
    ] as const) {
      root.dataset.theme = theme;
      const { violations } = await checker.run(front, {
        runOnly: runOnly && [...runOnly],
        resultTypes: ["violations"],
      });
      for (const { id, impact, nodes } of violations) {
        if (impact !== "serious" && impact !== "critical") continue;
        faults.push(...nodes.map(({ html, failureSummary }) => `${theme} ${id}: ${html}\n${failureSummary}`));
      }
    }
    const parts = [root, ...document.querySelectorAll("main, dialog > .body")];
    return [...faults, ...parts.filter((it) => it.scrollWidth > it.clientWidth).map((it) => `${it.tagName} overflows`)];
  });
  expect.soft(found, screen).toEqual([]);
};
