// Fableloom's server, and tables that use it as its pages do.
const assert = require("node:assert/strict");
const { crc32 } = require("node:zlib");
const { inBatches, seeded } = require("./drive.cjs");
const { actorDue, choose, openAttack } = require("./fight.cjs");
const { launch, newFolder } = require("./machine.cjs");
const { Line, call } = require("./wire.cjs");

const LANGS = ["en", "ja", "zh-TW"];
const digest = (sum, entries) => entries.reduce((so, { seq, text }) => crc32(`${seq} ${text}`, so), sum);

/** A frame without its view, and the view's bytes. One process stands in for 500 pages, so it reads few of those. */
function split(bytes) {
  const start = bytes.subarray(0, 64).indexOf('"view":{');
  if (start < 0) return [JSON.parse(bytes)];
  const end = bytes.lastIndexOf('"reset":');
  return [JSON.parse(`${bytes.subarray(0, start)}${bytes.subarray(end)}`), bytes.subarray(start + 7, end - 1)];
}

class Seat extends Line {
  #view;
  #game;
  menus = "folded";
  /** Of the entries that this seat has heard since it sat down. */
  checksum = 0;
  entries = 0;

  constructor(token, hero) {
    super();
    Object.assign(this, { token, hero });
  }

  async connect(url, lang) {
    await this.open(`${url}/socket`, (bytes) => this.#hear(bytes));
    await this.say({ type: "hello", token: this.token, lang, menus: this.menus }, "update");
  }

  /** Nobody reads its words, so they are not decoded. */
  get game() {
    return (this.#game ??= JSON.parse(this.#view.toString("latin1")).game);
  }

  get hasMove() {
    return this.#view.includes('"your_move":true');
  }

  say(frame, answer) {
    this.send((this.said = JSON.stringify(frame)));
    return this.next(answer);
  }

  ask(query) {
    return this.say({ type: "query", id: query.type, query }, query.type);
  }

  async mayPlay(command) {
    await this.ask({ type: "preview", command });
    return this.previewed;
  }

  async showMenus(menus) {
    if (menus !== this.menus) await this.say({ type: "menus", menus: (this.menus = menus) }, "update");
  }

  #hear(bytes) {
    // Answers are waited for, and not read.
    const answered = /^\{"type":"answer","id":"(preview|sheet)"/.exec(bytes.toString("latin1", 0, 40));
    const [frame, view] = answered ? [{ type: "answer", id: answered[1] }] : split(bytes);
    if (frame.id === "preview") this.previewed = frame.type === "answer";
    else if (frame.type === "refused" || frame.type === "closed") assert.fail(`${this.said} got ${bytes}`);
    if (frame.type !== "update") return frame.id ?? frame.type;
    if (view) [this.#view, this.#game] = [view, undefined];
    this.firstSeq ??= frame.seq;
    if (!frame.reset) {
      assert([0, 1].includes(frame.seq - this.seq), `a socket went from ${this.seq} to ${frame.seq}`);
      this.checksum = digest(this.checksum, frame.entries);
      this.entries += frame.entries.length;
    }
    this.seq = frame.seq;
    return "update";
  }
}

/** The demo, with its GM and a player for each of its four heroes. */
class Table {
  commands = 0;

  constructor(id, seats, place) {
    Object.assign(this, { id, seats, place, lang: LANGS[place % LANGS.length], random: seeded(place) });
  }

  /** The GM comes last, and so is sent no news of the others' coming. */
  async connect(server) {
    for (const seat of this.seats.toReversed()) await seat.connect(server.path(this.id), this.lang);
  }

  async prepare() {
    this.move = await choose(this.seats, this.random);
  }

  async play({ seat, command } = this.move, hearers = this.seats) {
    const accepted = seat.say({ type: "command", id: `${++this.commands}`, command }, `${this.commands}`);
    return Math.max(...(await Promise.all([accepted, ...hearers.map((hearer) => hearer.next("update"))])));
  }

  /** After each update the GM's page asks for the sheet of whoever is due, and each open attack for its preview. */
  async follow() {
    await this.move.seat.showMenus("folded");
    const [gm] = this.seats;
    const actor = actorDue(gm.game);
    const previews = this.seats.map((seat) => {
      const attack = seat.hasMove ? openAttack(seat.game)?.command : undefined;
      return attack?.action?.use?.targets.length > 0 && seat.mayPlay(attack);
    });
    await Promise.all([actor && gm.ask({ type: "sheet", character: actor.id }), ...previews]);
  }

  close() {
    this.seats.forEach((seat) => seat.close());
  }
}

class Fableloom {
  name = "fableloom";
  #data = newFolder();

  async start() {
    const args = ["serve", "--data", this.#data, "--port", "0", "--no-open", "--json"];
    return Object.assign(this, await launch(process.env.FABLELOOM, args));
  }

  path(table) {
    return `${this.url}/api/tables/${table}`;
  }

  async lay(place) {
    const { id, gm_token } = await call(`${this.url}/api/tables`, this.host_token, { rules: "fabula", demo: true });
    const links = await call(`${this.path(id)}/queries`, gm_token, { type: "links" });
    const seats = [new Seat(gm_token)];
    for (const hero of [1, 2, 3, 4]) {
      const seated = await call(`${this.path(id)}/seats`, links.invite.url.split("/").at(-1), { characters: [hero] });
      seats.push(new Seat(seated.token, hero));
    }
    const table = new Table(id, seats, place);
    await table.connect(this);
    return table;
  }

  /** Kills the server, starts it again, and finds on disk what each table's GM and one of its players were sent. */
  async finish(tables, witnesses = ({ seats, place }) => [seats[0], seats[1 + (place % 4)]]) {
    tables.forEach((table) => table.close());
    await this.kill();
    await this.start();
    await inBatches(tables.length, async (place) => {
      const { id, lang, seats, commands } = tables[place];
      assert.equal(seats[0].seq - seats[0].firstSeq, commands);
      for (const seat of witnesses(tables[place])) {
        let [checksum, after, more] = [0, seat.firstSeq, true];
        while (more) {
          const page = await call(`${this.path(id)}/journal?after=${after}`, seat.token, undefined, lang);
          [checksum, after, more] = [digest(checksum, page.entries), page.entries.at(-1)?.seq, page.more];
        }
        assert.equal(checksum, seat.checksum, "the journal on disk is not the one that was sent");
      }
    });
    await this.kill();
  }
}

module.exports = { Fableloom };
