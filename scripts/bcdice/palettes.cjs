// Fills in every line of both demos' CCFOLIA palettes, in each language, and has npm's bcdice roll it.
const assert = require("node:assert/strict");
const { spawn } = require("node:child_process");
const { once } = require("node:events");
const { mkdtempSync, rmSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { join } = require("node:path");
const { createInterface } = require("node:readline");
const { DynamicLoader } = require("bcdice");

const SYSTEMS = { fabula: "DiceBot", destiny: "ShinMegamiTenseiKakuseihen" };

async function* tokens({ url, host_token }, rules, lang) {
  const post = async (path, token, body) => {
    const headers = { Authorization: `Bearer ${token}`, "Accept-Language": lang };
    return (await fetch(`${url}/api/${path}`, { method: "POST", headers, body: JSON.stringify(body) })).json();
  };
  const { id, gm_token } = await post("tables", host_token, { rules, demo: true });
  const ask = (query) => post(`tables/${id}/queries`, gm_token, query);
  for (const speaker of (await ask({ type: "chat" })).speakers) {
    const exports = await ask({ type: "exports", character: speaker.id });
    yield JSON.parse(exports.find(({ format }) => format === "ccfolia").text).data;
  }
}

async function check(hello) {
  let accepted = 0;
  for (const [rules, id] of Object.entries(SYSTEMS)) {
    const system = await new DynamicLoader().dynamicLoad(id);
    for (const lang of ["en", "zh-TW", "ja"]) {
      for await (const { status, params, commands } of tokens(hello, rules, lang)) {
        const value = (_, name) => [...status, ...params].find(({ label }) => label === name).value;
        for (const line of commands.replace(/\{(.+?)\}/g, value).split("\n")) {
          assert(system.eval(line)?.rands.length > 0, `bcdice rolls nothing for ${line}`);
          accepted += 1;
        }
      }
    }
  }
  assert(accepted > 0);
  console.log(`bcdice accepts all ${accepted} lines`);
}

const data = mkdtempSync(join(tmpdir(), "fableloom-"));
const args = ["serve", "--data", data, "--port", "0", "--no-open", "--json"];
const server = spawn(process.env.FABLELOOM ?? "target/debug/fableloom", args, { stdio: ["ignore", "pipe", "inherit"] });
server.on("exit", () => rmSync(data, { recursive: true }));
once(createInterface(server.stdout), "line")
  .then(([hello]) => check(JSON.parse(hello)))
  .finally(() => server.kill());
