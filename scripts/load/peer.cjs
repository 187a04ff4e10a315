// boardgame.io's server, and tables that speak its protocol: Socket.IO's packets, on the same WebSocket client as ours.
const assert = require("node:assert/strict");
const { seeded } = require("./drive.cjs");
const { launch } = require("./machine.cjs");
const { Line, call } = require("./wire.cjs");

const [PING, PONG, JOIN, EVENT] = ["2", "3", "40/fight,", "42/fight,"];

class Seat extends Line {
  async connect(url, match, playerID, credentials) {
    Object.assign(this, { match, playerID, credentials });
    const greeted = this.next("0");
    await this.open(`${url}/socket.io/?EIO=4&transport=websocket`, (bytes) => this.#hear(bytes.toString()));
    await greeted;
    this.send(JOIN);
    await this.next("4");
    this.send(EVENT + JSON.stringify(["sync", match, playerID, credentials, 5]));
    await this.next("matchData");
  }

  move(type, args) {
    const { match, playerID, credentials, state } = this;
    const action = { type: "MAKE_MOVE", payload: { type, args, playerID, credentials } };
    this.send(EVENT + JSON.stringify(["update", action, state._stateID, match, playerID]));
  }

  #hear(text) {
    if (text === PING) this.send(PONG);
    if (!text.startsWith(EVENT)) return text[0];
    const [event, , body] = JSON.parse(text.slice(EVENT.length));
    if (event === "sync") this.state = body.state;
    if (event === "update") {
      assert.equal(body._stateID, this.state._stateID + 1);
      this.state = body;
    }
    return event;
  }
}

class Table {
  commands = 0;

  constructor(seats, place) {
    Object.assign(this, { seats, random: seeded(place) });
  }

  prepare() {
    const { open, side, creatures } = this.seats[0].state.G;
    const standing = creatures.filter(({ hp }) => hp.now > 0);
    const actor = open?.actorId ?? standing.find((one) => one.side === side && one.turnsLeft > 0).id;
    const targets = standing.filter((one) => one.side !== side);
    const attack = [actor, targets[Math.floor(this.random() * targets.length)].id, Math.floor(this.random() * 2)];
    this.move = { seat: this.seats[actor + 1] ?? this.seats[0], move: open ? ["accept", []] : ["attack", attack] };
  }

  async play() {
    this.commands += 1;
    this.move.seat.move(...this.move.move);
    return Math.max(...(await Promise.all(this.seats.map((seat) => seat.next("update")))));
  }

  /** Its pages have the rules, and ask nothing. */
  follow() {}
}

class Peer {
  name = "boardgame.io";

  async start() {
    const server = require.resolve("./peer-server.cjs");
    return Object.assign(this, await launch(process.execPath, [server], { NODE_ENV: "production" }));
  }

  async lay(place) {
    const { matchID } = await call(`${this.url}/games/fight/create`, "", { numPlayers: 5 });
    const seats = [];
    for (const playerID of ["0", "1", "2", "3", "4"]) {
      const joined = await call(`${this.url}/games/fight/${matchID}/join`, "", { playerID, playerName: playerID });
      seats.push(new Seat());
      await seats.at(-1).connect(this.url, matchID, playerID, joined.playerCredentials);
    }
    return new Table(seats, place);
  }

  async finish(tables) {
    for (const { seats, commands } of tables) {
      seats.forEach((seat) => assert.equal(seat.state._stateID, commands));
      seats.forEach((seat) => seat.close());
    }
    await this.kill();
  }
}

module.exports = { Peer };
