import { FloodFill } from "../../search/flood-fill.js";
import { type FloorGraph, FREE, WALL } from "../../search/floor-graph.js";
import type { Square } from "../../search/side.js";

const LEAST_BLOCK = 4;
const MOST_FILLED = 1 / 4;

/** Whether the goals stand together in blocks and are mostly still to fill, which is where a packing plan pays. */
export function hasGoalRoom(floor: FloorGraph, boxes: readonly Square[]): boolean {
  const { goals, isGoal } = floor;
  if (boxes.filter((box) => isGoal[box]).length > goals.length * MOST_FILLED) return false;
  const blocks = new FloodFill(floor);
  const goalsAlone = isGoal.map((flag) => (flag ? FREE : WALL));
  blocks.fill(goalsAlone, goals[0]);
  return blocks.fillOthers(goals.length) * LEAST_BLOCK <= goals.length;
}
