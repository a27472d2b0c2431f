import { blankMap, type CellMap, cellsOf, lowestBit, ROW, STEPS } from "../grid.js";
import type { Sweep } from "../moving/sweep.js";
import type { Site } from "./site.js";

/**
 * How well a floor lends itself to knots. It counts the cells that a box can be pushed home from, and gives more for
 * the doorways among them, where a box cuts the player off and has to be got past.
 */
export function promiseOf(floor: CellMap, { goalRoom: { goals } }: Site, sweep: Sweep): number {
  const yard = sweep.yardOf(floor);
  const live = sweep.liveCells(yard, goals);
  const doorways = blankMap();
  let promise = 0;
  for (const cell of cellsOf(live)) {
    promise += 0.8;
    let open = 0;
    for (let side = 0; side < 4; side++) open |= floor[cell + STEPS[side]] << side;
    if (yard.sidesFrom(cell, lowestBit(open)) === open) continue;
    doorways[cell] = 1;
    promise += 4 * (doorways[cell - 1] || doorways[cell - ROW] ? 0.3 : 1);
  }
  return promise;
}
