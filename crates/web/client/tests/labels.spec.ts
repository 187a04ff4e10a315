import { FluentResource } from "@fluent/bundle";
import { expect, test } from "@playwright/test";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const src = join(import.meta.dirname, "../src");

function read(folder: string, ending: RegExp): string {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => ending.test(name));
  return names.map((name) => readFileSync(join(folder, name), "utf8")).join("\n");
}

/** Each label's id, with the variables that it names. */
function catalog(lang: string): [string, string[]][] {
  const messages = new FluentResource(read(join(src, "locales", lang), /\.ftl$/)).body;
  return messages.map(({ id, value }) => {
    const variables = [...JSON.stringify(value).matchAll(/"type":"var","name":"([^"]+)"/g)].map(
      ([, name]) => `${name}`,
    );
    return [id, [...new Set(variables)].sort()];
  });
}

const code = read(src, /\.(svelte|ts)$/);
const used = [...new Set([...code.matchAll(/\bt\(\s*["']([\w-]+)["']/g)].map(([, id]) => id))].sort();

for (const lang of readdirSync(join(src, "locales"))) {
  test(`${lang} has each label that the screens use, once, and no other`, () => {
    const labels = catalog(lang);
    expect(labels.map(([id]) => id).sort()).toEqual(used);
    expect(Object.fromEntries(labels)).toEqual(Object.fromEntries(catalog("en")));
  });
}

test("every label is asked for by a literal id", () => {
  expect(code.match(/(?<!function )\bt\(\s*[^"'\s].*/g)).toBeNull();
});
