import { chance } from "../chance.js";
import { type CellMap, cellsOf, holds, mapOf, STEPS, spreadFrom } from "../grid.js";
import type { Packing } from "../moving/packing.js";
import type { Sweep } from "../moving/sweep.js";
import { shortfallOf } from "../plan.js";
import { type Addition, type Hall, mayOpen, NO_HALL, withChamber, withHall, withPassage } from "./chambers.js";
import { blemishesOf } from "./looks.js";
import { withOutlyingGoals } from "./outlying.js";
import { remodelled } from "./remodel.js";
import type { Site } from "./site.js";

/** An empty warehouse. */
export interface Building {
  readonly floor: CellMap;
  readonly site: Site;
  readonly hall: Hall;
  readonly packing: Packing;
}

/** The best of a few additions to the floor. Boxes must be able to get from a new chamber to the goals. */
function extended(site: Site, floor: CellMap, hall: boolean, sweep: Sweep): Addition | undefined {
  const { commission, goalRoom, manner, random } = site;
  const cells = cellsOf(floor);
  const sealed = !manner.central && cells.every((cell) => holds(goalRoom.bounds, cell));
  const passage = !hall && cells.length > commission.floor / 2 && chance(random, manner.passages);
  const shortfall = shortfallOf(cells, commission);
  const blemishes = blemishesOf(floor, [], site);
  let best: (Addition & { merit: number }) | undefined;
  for (let tries = 0, found = 0; tries < 400 && found < 4; tries++) {
    const cell = random.pick(cells);
    const side = sealed ? goalRoom.front : random.between(0, 3);
    sweep.work += 5;
    if (floor[cell + STEPS[side]] || !(sealed || mayOpen(site, cell))) continue;
    const digging = passage && tries < 200;
    const addition = (hall ? withHall : digging ? withPassage : withChamber)(site, floor, cell, side);
    if (!addition) continue;
    const next = addition.floor;
    const { cells: joined } = spreadFrom(next, [cell]);
    const added = cellsOf(next).filter((cell) => !floor[cell]);
    sweep.work += 150;
    if (added.some((cell) => !joined.includes(cell))) continue;
    const live = sweep.liveCells(sweep.yardOf(next), goalRoom.goals);
    if (!digging && added.filter((cell) => live[cell]).length < Math.max(2, added.length / 4)) continue;
    found++;
    const shared = added.filter((cell) => STEPS.some((step) => !next[cell + step] && floor[cell + 2 * step])).length;
    const merit =
      manner.snugness * shared +
      3 * (shortfall - shortfallOf(cellsOf(next), commission)) -
      (2 * (blemishesOf(next, [], site) - blemishes)) / added.length -
      Math.max(0, cells.length + added.length - commission.floor) / 2 +
      3 * random.fraction();
    if (!best || merit > best.merit) best = { ...addition, merit };
  }
  return best;
}

/** Grows a building outward from its goal room, a chamber or a passage at a time. Many tries come to nothing. */
export function buildingOn(site: Site, sweep: Sweep): Building | undefined {
  const { commission, goalRoom, manner, random } = site;
  const hallDue = manner.hall ? commission.floor * 0.5 * random.fraction() : Infinity;
  let floor = mapOf(goalRoom.floor);
  let hall = NO_HALL;
  for (let cells = cellsOf(floor); ; cells = cellsOf(floor)) {
    const fits = shortfallOf(cells, commission) === 0;
    if (fits && cells.length >= commission.floor - 3) break;
    const next = extended(site, floor, hall === NO_HALL && cells.length >= hallDue, sweep);
    if (!next && fits && cells.length >= 0.85 * commission.floor) break;
    if (!next) return undefined;
    floor = next.floor;
    hall = next.hall ?? hall;
  }
  const whole = spreadFrom(floor, [goalRoom.goals[0]]).cells.length === cellsOf(floor).length;
  if (!whole) return undefined;
  const settled = manner.outlying > 0 ? withOutlyingGoals(site, floor, hall) : site;
  return settled && remodelled(floor, hall, settled, sweep);
}
