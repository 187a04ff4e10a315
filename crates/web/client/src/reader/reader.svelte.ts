import { FluentBundle, FluentResource } from "@fluent/bundle";
import type { Lang } from "../wire";
import { recall, remember } from "./memory";

/** Each language under its own name, so that a lost reader can find theirs. */
export const languages: { tag: Lang; name: string }[] = [
  { tag: "en", name: "English" },
  { tag: "zh-TW", name: "繁體中文" },
  { tag: "ja", name: "日本語" },
];

const catalogs = import.meta.glob<string>("../locales/*/*.ftl", { query: "?raw", import: "default", eager: true });

function preferredLanguage(): Lang {
  const wanted = [recall("lang") ?? "", ...navigator.languages];
  const served = wanted.flatMap((tag) => languages.filter((ours) => ours.tag.slice(0, 2) === tag.slice(0, 2)));
  return served[0]?.tag ?? "en";
}

/** How this person likes to read. */
class Reader {
  lang = $state(preferredLanguage());
  theme = $state(recall("theme") === "light" ? "light" : "dark");

  readonly bundle = $derived.by(() => {
    const bundle = new FluentBundle(this.lang, { useIsolating: false });
    for (const [path, source] of Object.entries(catalogs)) {
      if (path.includes(`/${this.lang}/`)) bundle.addResource(new FluentResource(source));
    }
    return bundle;
  });

  setLang(lang: Lang): void {
    this.lang = lang;
    remember("lang", lang);
  }

  setTheme(theme: "dark" | "light"): void {
    this.theme = theme;
    remember("theme", theme);
  }
}

export const reader = new Reader();

/** A screen label in the reader's language. Write the id as a literal: a test looks for it in every catalogue. */
export function t(id: string, args?: Record<string, string | number>): string {
  const pattern = reader.bundle.getMessage(id)?.value;
  return pattern ? reader.bundle.formatPattern(pattern, args, []) : id;
}
