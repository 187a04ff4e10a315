// The same sort of fight on boardgame.io: four heroes against three foes, with the foes' numbers kept from the players.
// It is set up to be quick: state is in memory, undo is off, and it works out no offers, odds or sentences.
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const ELEMENTS = ["physical", "fire", "ice", "bolt"];

function creature(id) {
  const [hero, element] = [id < 4, (step) => ELEMENTS[(id + step) % ELEMENTS.length]];
  const attack = (name, step) => ({ name, dice: ["dex", "mig"], accuracy: 1, damage: 6 + step, type: element(step) });
  return {
    id,
    name: `${hero ? "Hero" : "Foe"} ${id}`,
    side: hero ? "heroes" : "foes",
    level: 5,
    attributes: { dex: 8 + 2 * (id % 2), ins: 8, mig: 10 - 2 * (id % 2), wlp: 6 },
    hp: { now: 50, max: 50 },
    mp: { now: 40, max: 40 },
    points: hero ? 3 : 0,
    defense: hero ? 11 : 9,
    affinities: { [element(1)]: 2, [element(2)]: 0.5 },
    attacks: [attack("Strike", 0), attack("Burst", 2)],
    statuses: [],
    turnsLeft: 1,
  };
}

const setup = () => ({ round: 1, side: "heroes", open: null, creatures: [0, 1, 2, 3, 4, 5, 6].map(creature) });
const standing = (G, side) => G.creatures.filter((one) => one.side === side && one.hp.now > 0);
const controls = (playerID, id) => playerID === "0" || Number(playerID) === id + 1;

function endTurn(G) {
  const other = G.side === "heroes" ? "foes" : "heroes";
  if (standing(G, other).length === 0) return void Object.assign(G, setup());
  const next = [other, G.side].find((side) => standing(G, side).some(({ turnsLeft }) => turnsLeft > 0));
  if (!next) G.creatures.forEach((one) => (one.turnsLeft = 1));
  Object.assign(G, { open: null, side: next ?? "heroes", round: G.round + (next ? 0 : 1) });
}

/** A hit lands at once. A miss stays open, since a point could still change it. */
function attack({ G, playerID, random, log }, actorId, targetId, which) {
  const [actor, target] = [G.creatures[actorId], G.creatures[targetId]];
  if (G.open || !controls(playerID, actorId) || actor.side !== G.side || actor.turnsLeft < 1) return INVALID_MOVE;
  const { name, dice, accuracy, damage, type } = actor.attacks[which];
  const faces = dice.map((attribute) => random.Die(actor.attributes[attribute]));
  const total = faces[0] + faces[1] + accuracy;
  const loss = total < target.defense ? 0 : Math.floor((Math.max(...faces) + damage) * (target.affinities[type] ?? 1));
  actor.turnsLeft -= 1;
  target.hp.now = Math.max(0, target.hp.now - loss);
  log.setMetadata({ actor: actor.name, target: target.name, name, faces, total, loss, type });
  if (loss > 0) endTurn(G);
  else G.open = { actorId, faces, total };
}

function accept({ G, playerID }) {
  return G.open && controls(playerID, G.open.actorId) ? endTurn(G) : INVALID_MOVE;
}

function playerView({ G, playerID }) {
  const veiled = ({ id, name, side, statuses, hp }) => ({ id, name, side, statuses, inCrisis: hp.now <= hp.max / 2 });
  return playerID === "0"
    ? G
    : { ...G, creatures: G.creatures.map((one) => (one.side === "foes" ? veiled(one) : one)) };
}

const turn = { activePlayers: ActivePlayers.ALL };
const game = { name: "fight", setup, moves: { attack, accept }, playerView, turn, disableUndo: true };
Server({ games: [game], origins: false })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(JSON.stringify({ url: `http://127.0.0.1:${appServer.address().port}` })));
