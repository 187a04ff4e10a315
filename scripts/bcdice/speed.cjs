// Times the same lines through npm's bcdice and through crates/dice/benches/chat.rs. Both first prove their answers.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const { readFileSync } = require("node:fs");
const { DynamicLoader } = require("bcdice");

const ROUNDS = 3;
const rows = readFileSync("crates/dice/tests/notation/lines.tsv", "utf8").trimEnd().split("\n");
const cases = rows.map((row) => row.split("\t")).map(([line, faces, answer]) => ({ line, faces, answer }));

function theirs(DiceBot) {
  const echoes = cases.map(({ answer }) => answer.split(" ＞ ")[0]);
  const start = performance.now();
  let lines = 0;
  while (performance.now() - start < 3000) {
    cases.forEach(({ line }, index) => assert(DiceBot.eval(line).text.startsWith(echoes[index])));
    lines += cases.length;
  }
  return ((performance.now() - start) * 1e6) / lines;
}

function ours() {
  const bench = ["bench", "--quiet", "-p", "fableloom-dice", "--bench", "chat"];
  return Number(execFileSync("cargo", bench, { encoding: "utf8" }));
}

new DynamicLoader().dynamicLoad("DiceBot").then((DiceBot) => {
  for (const { line, faces, answer } of cases) {
    const [bot, left] = [new DiceBot(line), faces.split(",").map(Number)];
    bot.randomizer.$random = () => left.shift();
    assert.equal(bot.eval().text, answer);
  }
  // The best round of each, so that the JIT's warming up does not count against bcdice.
  const rounds = Array.from({ length: ROUNDS }, () => [theirs(DiceBot), ours()]);
  const [slow, fast] = [0, 1].map((side) => Math.min(...rounds.map((round) => round[side])));
  console.log(`bcdice     ${(slow / 1000).toFixed(2)} µs a line`);
  console.log(`fableloom  ${(fast / 1000).toFixed(2)} µs a line`);
  console.log(`${Math.round(slow / fast)} times as fast, over ${cases.length} lines`);
});
