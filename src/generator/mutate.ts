import type { Random } from "./random.js";
import { GRID, has, partAround, type Room, type Spot, STEPS, spotsOf } from "./room.js";
import { canLeave, carve, withGoal } from "./sketch.js";
import { type Style, twinOf } from "./style.js";

const AROUND = [...STEPS, -GRID - 1, -GRID + 1, GRID - 1, GRID + 1];
type Change = (room: Room, style: Style, random: Random) => Room | undefined;

const near = (room: Room, random: Random): Spot => random.pick(spotsOf(room.floor)) + random.pick(STEPS);
function wallBeside(room: Room, random: Random): Spot {
  const s = spotsOf(room.floor);
  for (;;) {
    const spot = random.pick(s) + random.pick(STEPS);
    if (!has(room.floor, spot)) return spot;
  }
}
function toggled(room: Room, style: Style, spots: Spot[]): Room {
  const floor = room.floor.slice();
  for (const spot of spots) carve(floor, style, spot, !has(room.floor, spot));
  return { floor, goals: room.goals };
}
const anyFloor = (room: Room, random: Random) => random.pick(spotsOf(room.floor));
const CHANGES: Change[] = [
  (r, s, x) => toggled(r, s, [anyFloor(r, x)]),
  (r, s, x) => toggled(r, s, [wallBeside(r, x)]),
  (r, s, x) => {
    const a = wallBeside(r, x);
    return toggled(r, s, [a, a + x.pick(AROUND)]);
  },
  (r, s, x) => {
    const a = anyFloor(r, x);
    return toggled(r, s, [a, a + x.pick(STEPS)]);
  },
  (r, s, x) => {
    const a = near(r, x),
      b = a + x.pick(STEPS);
    return toggled(r, s, [a, b, b + x.pick(STEPS)]);
  },
  (r, s, x) => toggled(r, s, [anyFloor(r, x), wallBeside(r, x)]),
  (r, s, x) => {
    const i = x.between(0, r.goals.length - 1);
    const to = r.goals[i] + x.pick(AROUND);
    if (r.goals.includes(to)) return undefined;
    const goals = r.goals.with(i, to);
    const t = r.goals.indexOf(twinOf(s, r.goals[i]));
    if (t >= 0 && t !== i && !goals.includes(twinOf(s, to))) goals[t] = twinOf(s, to);
    return { floor: r.floor, goals };
  },
  (r, s, x) => withGoal({ floor: r.floor, goals: r.goals.toSpliced(x.between(0, r.goals.length - 1), 1) }, s, x),
  (r, s, x) => {
    const a = CHANGES[x.between(0, 3)](r, s, x);
    return a && CHANGES[x.between(6, 7)](a, s, x);
  },
  (r, s, x) => {
    // slide everything beyond a line
    if (s.symmetry !== "none") return undefined;
    const at = anyFloor(r, x),
      step = x.pick(STEPS),
      vertical = x.fraction() < 0.5,
      low = x.fraction() < 0.5;
    const beyond = (p: Spot) => {
      const d = vertical ? (p & 15) - (at & 15) : (p >> 4) - (at >> 4);
      return low ? d <= 0 : d >= 0;
    };
    const floor = r.floor.slice();
    const spots = spotsOf(r.floor).filter(beyond);
    for (const p of spots) if (beyond(p - step)) carve(floor, s, p, false);
    for (const p of spots) carve(floor, s, p + step, true);
    const goals = r.goals.map((g) => (beyond(g) ? g + step : g));
    return new Set(goals).size === goals.length ? { floor, goals } : undefined;
  },
];

export function mutate(room: Room, style: Style, random: Random): Room | undefined {
  let op: number;
  do op = random.between(0, CHANGES.length - 1);
  while (random.fraction() >= 0.5);
  const changed = CHANGES[op](room, style, random);
  if (!changed) return undefined;
  const { goals } = changed;
  if (!has(changed.floor, goals[0])) return undefined;
  const floor = changed.floor === room.floor ? room.floor : partAround(changed.floor, goals[0]);
  return goals.every((goal) => canLeave(floor, goal)) ? { floor, goals } : undefined;
}
