// Starts the given program in an empty folder, and fails unless it serves its pages and plays both demos.
const assert = require("node:assert/strict");
const { spawn } = require("node:child_process");
const { once } = require("node:events");
const { mkdtempSync, rmSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { join, resolve } = require("node:path");
const { createInterface } = require("node:readline");

async function check({ url, host_token }) {
  const call = async (path, token, body) => {
    const headers = { Authorization: `Bearer ${token}`, "Accept-Language": "ja" };
    const response = await fetch(new URL(path, url), {
      method: body ? "POST" : "GET",
      headers,
      body: JSON.stringify(body),
    });
    assert.equal(response.status, 200, path);
    return path.startsWith("/api") ? response.json() : response.text();
  };
  const [, script] = /<script[^>]* src="([^"]+)"/.exec(await call("/"));
  assert((await call(script)).includes("WebSocket"));

  for (const rules of ["fabula", "destiny"]) {
    const { id, gm_token } = await call("/api/tables", host_token, { rules, demo: true });
    const { cast, seat_name } = await call(`/api/tables/${id}/view`, gm_token);
    assert(cast.length > 0);
    const roll = { id: "roll", command: { type: "chat", text: "2D1+3" } };
    const { seq } = await call(`/api/tables/${id}/commands`, gm_token, roll);
    const { entries } = await call(`/api/tables/${id}/journal?after=${seq - 1}`, gm_token);
    assert(entries[0].text.startsWith(seat_name) && entries[0].text.endsWith("＞ 5"), entries[0].text);
  }
}

async function main(program) {
  const cwd = mkdtempSync(join(tmpdir(), "fableloom-"));
  const args = ["serve", "--data", "data", "--port", "0", "--no-open", "--json"];
  const server = spawn(program, args, { cwd, stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(server, "exit");
  try {
    const { value: greeting } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    await check(JSON.parse(greeting));
    console.log(`${program} serves both demos.`);
  } finally {
    server.kill();
    await ended;
    rmSync(cwd, { recursive: true });
  }
}

main(resolve(process.argv[2]));
