import type { Design } from "./finish.js";
import { loadGraph } from "./graph.js";
import { pinchCount } from "./looks.js";
import type { Meter } from "./meter.js";
import type { Plan } from "./plan.js";
import type { Random } from "./random.js";
import { type Area, boundsOf, columnOf, partAround, type Room, rowOf, STEPS, sizeOf, spotsOf } from "./room.js";
import { carve, carveChamber } from "./sketch.js";
import type { Style } from "./style.js";
import { playsAlike } from "./tidy.js";

const TRIES = 600;
const FLOOR_SHARE = 0.55;

/** How far the floor stops short of each border, in the order of STEPS. */
function gapsAround(floor: Area, { columns, rows }: Style): number[] {
  const { left, top, right, bottom } = boundsOf(floor);
  return [left - 1, top - 1, columns - right, rows - bottom];
}

function withWing({ floor, goals }: Room, style: Style, random: Random): Room {
  const gaps = gapsAround(floor, style);
  const short = [0, 1, 2, 3].filter((direction) => gaps[direction] > 0);
  const direction = short.length > 0 ? random.pick(short) : random.between(0, 3);
  const reach = (spot: number) => (direction & 1 ? rowOf(spot) : columnOf(spot)) * (direction < 2 ? -1 : 1);
  const spots = spotsOf(floor);
  const furthest = Math.max(...spots.map(reach)) - (short.length > 0 ? random.between(0, 2) : 16);
  let spot = random.pick(spots.filter((spot) => reach(spot) >= furthest));
  const wider = floor.slice();
  const step = STEPS[random.fraction() < 0.7 ? direction : random.between(0, 3)];
  for (let length = random.between(1, 3); length > 0; length--) {
    spot += step;
    carve(wider, style, spot, true);
  }
  if (random.fraction() < 0.8) carveChamber(wider, style, spot, random);
  return { floor: partAround(wider, goals[0]), goals };
}

export function spreadToFrame(
  design: Design,
  plan: Plan,
  style: Style,
  meter: Meter,
  random: Random,
): Room | undefined {
  let { room } = design;
  const gap = (floor: Area) => gapsAround(floor, style).reduce((sum, gap) => sum + gap);
  for (let tried = 0; tried < TRIES; tried++) {
    const bare = sizeOf(room.floor) < FLOOR_SHARE * style.columns * style.rows;
    if (gap(room.floor) === 0 && (!bare || tried > TRIES / 2)) break;
    meter.charge(100);
    const wider = withWing(room, style, random);
    if (gap(room.floor) > 0 ? gap(wider.floor) === gap(room.floor) : sizeOf(wider.floor) === sizeOf(room.floor))
      continue;
    if (tried < TRIES / 2 && pinchCount(wider.floor) > pinchCount(room.floor)) continue;
    const before = loadGraph(room);
    const after = loadGraph(wider);
    if (!before || !after || after.boxNodes > before.boxNodes + 1) continue;
    if (playsAlike(wider, design.start, design.legs.length, design.switches, plan.mostPositions)) room = wider;
  }
  return gap(room.floor) === 0 ? room : undefined;
}
