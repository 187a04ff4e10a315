/** Lays the party's relationships out on a ring, each outsider next to the first member who is tied to them. */
import type { CharacterView, Kind, Tie } from "../../wire/destiny";

interface Point {
  x: number;
  y: number;
}

interface Person extends Point {
  key: string;
  name: string;
  member: boolean;
}

interface Arrow {
  tie: Tie;
  path: string;
  /** The position of the arrow's label. */
  label: Point;
}

export const RADIUS = 20;
const NAME_WIDTH = 18;
const COLOURS: Partial<Record<Kind, string>> = { friendly: "hp", hostile: "foe", loved_one: "magic", mentor: "mp" };

export const colour = ({ kind }: Tie): string => `var(--${COLOURS[kind] ?? "dim"})`;

const subject = ({ to, name }: Tie) => (to === null ? `named ${name}` : `${to}`);

/** The ties to draw in a ring of at most `room` people: all of them, or else those within the party, or else none. */
export function drawable(party: CharacterView[], ties: Tie[], room: number): Tie[] {
  const fits = (some: Tie[]) => new Set([...party.map(({ id }) => `${id}`), ...some.map(subject)]).size <= room;
  return [ties, ties.filter(({ to }) => party.some(({ id }) => id === to))].find(fits) ?? [];
}

export function layOut(party: CharacterView[], ties: Tie[], ring: Point): { people: Person[]; arrows: Arrow[] } {
  const members = new Set(party.map(({ id }) => `${id}`));
  const names = new Map(
    party.flatMap(({ id, name }) => {
      const outsiders = ties.filter((tie) => tie.from === id && !members.has(subject(tie)));
      return [[`${id}`, name] as const, ...outsiders.map((tie) => [subject(tie), tie.name] as const)];
    }),
  );
  const people = [...names].map(([key, name], index) => {
    const angle = (2 * Math.PI * index) / names.size;
    return { key, name, member: members.has(key), x: ring.x * Math.sin(angle), y: -ring.y * Math.cos(angle) };
  });

  const arrows = ties.flatMap((tie, index) => {
    const [from, to] = [`${tie.from}`, subject(tie)].map((wanted) => people.find(({ key }) => key === wanted));
    const earlier = ties.slice(0, index).filter((other) => other.from === tie.from && subject(other) === subject(tie));
    return from && to ? { tie, ...curve(from, to, 1 + earlier.length) } : [];
  });
  return { people, arrows };
}

/** Cuts a name down to what fits between its neighbours. A Chinese or Japanese letter is twice as wide. */
export function shortened(name: string): string {
  let width = 0;
  const kept = [...name].filter((letter) => (width += letter > "\u2e7f" ? 2 : 1) <= NAME_WIDTH).join("");
  return kept === name ? name : `${kept.trimEnd()}…`;
}

/** Every arrow curves to its own left, so that two in opposite directions stay apart. */
function curve(from: Point, to: Point, bows: number): Omit<Arrow, "tie"> {
  const half = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const bow = (30 * bows) / Math.hypot(to.x - from.x, to.y - from.y);
  const control = { x: half.x + (to.y - from.y) * bow, y: half.y - (to.x - from.x) * bow };
  const [start, end] = [towards(from, control, RADIUS + 2), towards(to, control, RADIUS + 7)];
  // The label is off-centre to miss that of the opposite arrow, and further along for each parallel arrow.
  const at = Math.min((1 + bows) / 6, 5 / 6);
  const along = (axis: keyof Point) =>
    (1 - at) ** 2 * start[axis] + 2 * at * (1 - at) * control[axis] + at ** 2 * end[axis];
  const label = { x: along("x"), y: along("y") };
  return { path: `M${start.x} ${start.y}Q${control.x} ${control.y} ${end.x} ${end.y}`, label };
}

function towards(from: Point, to: Point, distance: number): Point {
  const share = distance / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
