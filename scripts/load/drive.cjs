// The driver, which is the same for both servers. A table has three methods:
//   prepare()  chooses the next command
//   play()     sends it, and gives the time at which the last of the five sockets heard of it
//   follow()   asks whatever the pages would ask next
const { setTimeout: sleep } = require("node:timers/promises");

/** Numbers from 0 to 1, the same for the same seed. */
function seeded(seed) {
  let state = ((Math.imul(seed + 1, 2654435761) >>> 0) % 2147483646) + 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

function quantile(numbers, share) {
  return Float64Array.from(numbers).sort()[Math.ceil(share * numbers.length) - 1];
}

const median = (numbers) => quantile(numbers, 0.5);

/** Does `work` for each place up to `count`, a few at a time. */
async function inBatches(count, work) {
  const results = [];
  let next = 0;
  const worker = async () => {
    for (let place = next++; place < count; place = next++) results[place] = await work(place);
  };
  await Promise.all(Array.from({ length: 8 }, worker));
  return results;
}

/** Plays one command at once, and gives its milliseconds. */
async function step(table) {
  await table.prepare();
  const start = performance.now();
  const end = await table.play();
  await table.follow();
  return end - start;
}

/** Lays tables, and plays each up to `lead` commands in, so that they are at different points of a fight. */
function lay(server, count, lead) {
  return inBatches(count, async (place) => {
    const table = await server.lay(place);
    for (let played = 0; played < place % lead; played++) await step(table);
    return table;
  });
}

/** Plays `rate` commands a second at each table, at moments that are fixed beforehand. */
async function drive(server, tables, { rate, seconds, seed }) {
  const [latencies, gap, start] = [[], 1000 / rate, performance.now()];
  const [serverBefore, driverBefore] = [server.cpuMs(), process.cpuUsage()];
  const play = async (table, place) => {
    const random = seeded(seed * tables.length + place);
    const phase = random() * gap;
    for (let slot = 0; slot < rate * seconds; slot++) {
      const due = start + phase + (slot + random() / 2) * gap;
      await sleep(Math.max(0, due - gap / 4 - performance.now()));
      await table.prepare();
      // A command that a slow server has held back is timed from when it was due.
      const late = performance.now() > due;
      if (!late) await sleep(due - performance.now());
      const sent = late ? due : performance.now();
      latencies.push((await table.play()) - sent);
      await table.follow();
    }
  };
  await Promise.all(tables.map(play));

  const { user, system } = process.cpuUsage(driverBefore);
  return {
    commands: latencies.length,
    p50: median(latencies),
    p99: quantile(latencies, 0.99),
    megabytes: server.peakMegabytes(),
    serverCpu: (server.cpuMs() - serverBefore) / latencies.length,
    driverCpu: (user + system) / 1000 / latencies.length,
  };
}

module.exports = { drive, inBatches, lay, median, quantile, seeded, step };
