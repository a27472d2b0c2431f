import type { Random } from "./random.js";
import {
  columnOf,
  emptyArea,
  has,
  partAround,
  put,
  type Room,
  rowOf,
  type Spot,
  STEPS,
  sizeOf,
  spotAt,
  spotsOf,
} from "./room.js";
import { isInside, type Style, twinOf } from "./style.js";

/** Sets a spot and its twin, if they lie inside. */
export function carve(floor: number[], style: Style, spot: Spot, open: boolean): void {
  if (!isInside(style, spot)) return;
  put(floor, spot, open);
  put(floor, twinOf(style, spot), open);
}

export function carveChamber(floor: number[], style: Style, around: Spot, random: Random): void {
  const width = random.between(2, 4);
  const height = random.between(2, width === 4 ? 2 : 3);
  const left = Math.max(1, columnOf(around) - random.between(0, width - 1));
  const top = Math.max(1, rowOf(around) - random.between(0, height - 1));
  for (let row = top; row < top + height && row <= style.rows; row++) {
    for (let column = left; column < left + width && column <= style.columns; column++)
      carve(floor, style, spotAt(column, row), true);
  }
}

export function canLeave(floor: readonly number[], spot: Spot): boolean {
  if (!has(floor, spot)) return false;
  for (let d = 0; d < 4; d++) if (has(floor, spot + STEPS[d]) && has(floor, spot + 2 * STEPS[d])) return true;
  return false;
}

export function withGoal({ floor, goals }: Room, style: Style, random: Random): Room | undefined {
  const beside = style.heapedGoals && goals.length > 0 && random.fraction() < 0.8;
  const spots = beside ? STEPS.map((step) => random.pick(goals) + step) : spotsOf(floor);
  const free = spots.filter((spot) => canLeave(floor, spot) && !goals.includes(spot));
  return free.length > 0 ? { floor, goals: [...goals, random.pick(free)] } : undefined;
}

export function sketch(style: Style, boxes: number, random: Random): Room | undefined {
  const floor = emptyArea();
  carveChamber(floor, style, spotAt((style.columns + 1) >> 1, (style.rows + 1) >> 1), random);
  for (let tries = 0; tries < 20 && sizeOf(floor) < style.floor; tries++) {
    carveChamber(floor, style, random.pick(spotsOf(floor)) + random.pick(STEPS), random);
  }
  for (let pillars = random.between(1, 3); pillars > 0; pillars--) {
    const inner = spotsOf(floor).filter((spot) => STEPS.every((step) => has(floor, spot + step)));
    if (inner.length > 0) carve(floor, style, random.pick(inner), false);
  }
  let room: Room | undefined = { floor: partAround(floor, random.pick(spotsOf(floor))), goals: [] };
  while (room && room.goals.length < boxes) room = withGoal(room, style, random);
  return room;
}
