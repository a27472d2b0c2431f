import type { Direction } from "../../../rules/direction.js";
import { failure, type Result, success } from "../../../rules/result.js";
import type { RawLevel, Recipe } from "../../recipe.js";
import { randomFrom } from "../../v1/random.js";
import { warehouseFor } from "./design.js";
import { draw } from "./draw.js";
import { boundsOf, cellsOf, columnOf, rowOf } from "./grid.js";
import { Sweep } from "./moving/sweep.js";
import { type Commission, commissionFor } from "./plan.js";

/** The way a box goes when it is pushed from each side. */
const AWAY_FROM: readonly Direction[] = ["d", "l", "u", "r"];

function refusalFor({ boxes, width, height }: Commission): string {
  const crammed = (width - 2) * (height - 2) < 14 * boxes;
  const remedy = crammed ? "fewer --boxes, or a larger" : "more --boxes, or a smaller";
  return `found no warehouse with ${boxes} boxes in ${width} × ${height}; try ${remedy} --width or --height`;
}

/** Reports each new hundredth. The usual work takes it to four fifths, and overtime creeps on from there. */
function reporterFor({ work }: Commission, sweep: Sweep, onProgress?: (fraction: number) => void): () => void {
  let reported = 0;
  return () => {
    const done = sweep.work / work;
    const percent = Math.floor(done < 1 ? 80 * done : 100 - 20 / done);
    if (percent > reported) onProgress?.(percent / 100);
    reported = percent;
  };
}

/** Generator 2's warehouses, for a recipe that has been checked. Once released, no change to this folder may change a board. */
export function draft({ seed, shape }: Recipe, onProgress?: (fraction: number) => void): Result<RawLevel> {
  const { difficulty = "medium", width, height, boxes, effort } = shape;
  const random = randomFrom(`warehouse,${[difficulty, width, height, boxes, effort].join()}:${seed}`);
  const sweep = new Sweep();
  let commission = commissionFor(shape, random);
  const report = reporterFor(commission, sweep, onProgress);
  let warehouse = warehouseFor({ commission, random, sweep, report });
  // Some sizes suit their boxes badly, so each new start draws another.
  for (let starts = 1; !warehouse; starts++) {
    const { patience, siting, work } = commission;
    if (starts * siting > patience || sweep.work > patience + 2 * work) return failure(refusalFor(commission));
    commission = commissionFor(shape, random);
    warehouse = warehouseFor({ commission, random, sweep, report });
  }
  const { left, top } = boundsOf(cellsOf(warehouse.floor));
  return success({
    style: "warehouse",
    difficulty,
    board: draw(warehouse),
    pushes: warehouse.routes.flat().map(({ box, side }) => ({
      column: columnOf(box) - left + 1,
      row: rowOf(box) - top + 1,
      direction: AWAY_FROM[side],
    })),
    switches: warehouse.trips.filter(({ from }, index) => from !== warehouse.trips[index - 1]?.to).length,
    exact: false,
    idea: null,
  });
}
