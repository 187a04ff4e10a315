import { test } from "./harness";
import { audit } from "./tour/audit";
import { destiny } from "./tour/destiny";
import { fabula } from "./tour/fabula";
import { pages } from "./tour/pages";
import { Tour } from "./tour/tour";

// The walks share most of their components, so a language each shows those in all three.
for (const [walk, locale] of [
  [pages, "zh-TW"],
  [fabula, "en"],
  [destiny, "ja"],
] as const) {
  test(`axe finds nothing serious in either theme: ${walk.name}, in ${locale}`, async ({ club }) => {
    test.setTimeout(240_000);
    await walk(new Tour(club, audit, { locale }));
  });
}
