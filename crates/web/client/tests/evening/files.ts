/** The evening's cast, as the files that a GM would bring from Fultimator. */

type Dice = [dexterity: number, insight: number, might: number, will: number];

const skill = (skillName: string, description = "") => ({ skillName, description, currentLvl: 1, maxLvl: 1 });

const weapon = (name: string, category: string, att1: string, att2: string, damage: number, more = {}) => ({
  name,
  category,
  att1,
  att2,
  damage,
  melee: true,
  type: "physical",
  hands: 2,
  prec: 0,
  isEquipped: true,
  ...more,
});

const spell = (name: string, description: string) => ({
  name,
  description,
  spellType: "default",
  mp: "10",
  maxTargets: 1,
  duration: "Instantaneous",
  isOffensive: true,
  attr1: "insight",
  attr2: "will",
});

function hero(name: string, [dexterity, insight, might, willpower]: Dice, fabulapoints: number, friend: string) {
  const bonds = [{ name: friend, loyality: true, affection: true }];
  return {
    name,
    lvl: 10,
    attributes: { dexterity, insight, might, willpower },
    info: { identity: "Wanderer", theme: "Hope", origin: `${name}ton`, exp: 4, zenit: 120, fabulapoints, bonds },
    armor: [{ name: "Road coat", def: 1, mdef: 1, init: -1, isEquipped: true }],
  };
}

const aria = {
  ...hero("Aria", [8, 6, 10, 8], 2, "Bo"),
  classes: [
    { name: "Guardian", lvl: 6, benefits: { hpplus: 5, martials: { armor: true } }, skills: [skill("Protect")] },
    { name: "Weaponmaster", lvl: 4, benefits: { hpplus: 5 } },
  ],
  weapons: [weapon("Sword", "Sword", "dexterity", "might", 6, { hands: 1, prec: 1 })],
  armor: [{ name: "Plate", def: 11, mdef: 0, init: -3, martial: true, isEquipped: true }],
  shields: [{ name: "Buckler", def: 2, mdef: 0, init: 0, isEquipped: true }],
};

const bo = {
  ...hero("Bo", [6, 10, 6, 10], 0, "Aria"),
  classes: [
    {
      name: "Elementalist",
      lvl: 7,
      benefits: { mpplus: 5 },
      skills: [skill("Ritual Elementalism")],
      spells: [spell("Sleet", "Deals 【HR + 15】 ice damage."), spell("Kindle", "Deals 【HR + 15】 fire damage.")],
    },
    { name: "Loremaster", lvl: 3, benefits: { mpplus: 5 } },
  ],
  weapons: [weapon("Tome", "Arcane", "insight", "insight", 6)],
};

export const cai = {
  ...hero("Cai", [10, 8, 8, 6], 3, "Bo"),
  classes: [
    { name: "Sharpshooter", lvl: 6, benefits: { hpplus: 5 } },
    { name: "Rogue", lvl: 4, benefits: { ipplus: 2 } },
  ],
  weapons: [weapon("Bow", "Bow", "dexterity", "dexterity", 8, { melee: false, ranged: true })],
};

const dee = {
  ...hero("Dee", [6, 8, 8, 10], 1, "Cai"),
  classes: [
    {
      name: "Spiritist",
      lvl: 7,
      benefits: { mpplus: 5 },
      skills: [skill("Vesper Bell", "Ring it over a friend, and their wounds close.")],
    },
    { name: "Orator", lvl: 3, benefits: { mpplus: 5 } },
  ],
  weapons: [weapon("Staff", "Arcane", "will", "will", 6)],
};

function foe(name: string, species: string, [dexterity, insight, might, will]: Dice) {
  return { name, species, lvl: 10, attributes: { dexterity, insight, might, will } };
}

const regent = {
  ...foe("Ashen Regent", "Demon", [8, 8, 10, 6]),
  rank: "champion3",
  villain: "minor",
  traits: "haughty",
  affinities: { ice: "vu", fire: "ab" },
  immunities: { shaken: true },
  extra: { mp: "10" },
  attacks: [
    { name: "Glaive", range: "melee", attr1: "dexterity", attr2: "might", type: "physical", extraDamage: true },
  ],
  spells: [{ name: "Pyre", type: "offensive", attr1: "might", attr2: "will", mp: "10", effect: "The floor catches." }],
  special: [
    { name: "Last Ember", effect: "In Crisis, his crown bursts into flame." },
    { name: "Soot Veil", effect: "No lamp stays lit near him." },
  ],
};

const drone = {
  ...foe("Drone", "Construct", [10, 8, 6, 6]),
  attacks: [{ name: "Dart", range: "distance", attr1: "dexterity", attr2: "insight", type: "fire" }],
  special: [{ name: "Flying", effect: "" }],
};

const secondForm = { ...regent, name: "Cinder King", spells: [], special: [] };
const spoiled = foe("Smudge", "Beast", [8, 8, 7, 8]);

export function file(character: { name: string }) {
  return {
    name: `${character.name}.json`,
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify(character)),
  };
}

export const files = [aria, bo, spoiled, cai, dee, regent, drone, secondForm].map(file);
