import { FluentBundle, FluentResource } from "@fluent/bundle";
import { MediaQuery } from "svelte/reactivity";
import type { Lang } from "../wire";
import { isolated } from "./direction";
import { readStored, writeStored } from "./storage";

/** Each language under its own name, so that a reader can find theirs from any other. */
export const languages: { tag: Lang; name: string }[] = [
  { tag: "en", name: "English" },
  { tag: "zh-TW", name: "繁體中文" },
  { tag: "ja", name: "日本語" },
];

const catalogs = import.meta.glob<string>("../locales/*/*.ftl", { query: "?raw", import: "default", eager: true });

function preferredLanguage(): Lang {
  const wanted = [readStored("lang") ?? "", ...navigator.languages];
  const served = wanted.flatMap((tag) => languages.filter((ours) => ours.tag.slice(0, 2) === tag.slice(0, 2)));
  return served[0]?.tag ?? "en";
}

export const themes = ["system", "dark", "light"] as const;
type Theme = (typeof themes)[number];

const systemIsLight = new MediaQuery("prefers-color-scheme: light");

/** The reader's language and theme. */
class Reader {
  lang = $state(preferredLanguage());
  chosenTheme: Theme = $state(themes.find((theme) => theme === readStored("theme")) ?? "system");

  readonly bundle = $derived.by(() => {
    const bundle = new FluentBundle(this.lang, { useIsolating: false });
    for (const [path, source] of Object.entries(catalogs)) {
      if (path.includes(`/${this.lang}/`)) bundle.addResource(new FluentResource(source));
    }
    return bundle;
  });

  get theme(): "dark" | "light" {
    if (this.chosenTheme !== "system") return this.chosenTheme;
    return systemIsLight.current ? "light" : "dark";
  }

  setLang(lang: Lang): void {
    this.lang = lang;
    writeStored("lang", lang);
  }

  setTheme(theme: Theme): void {
    this.chosenTheme = theme;
    writeStored("theme", theme);
  }
}

export const reader = new Reader();

/** A screen label in the reader's language. Write the id as a literal: a test looks for it in every catalogue. */
export function t(id: string, args: Record<string, string | number> = {}): string {
  const pattern = reader.bundle.getMessage(id)?.value;
  const values = Object.fromEntries(Object.entries(args).map(([name, value]) => [name, isolated(value)]));
  return pattern ? reader.bundle.formatPattern(pattern, values, []) : id;
}
