import {
  boundsOf,
  type CellMap,
  cellAt,
  cellsIn,
  cellsOf,
  grown,
  holds,
  mapOf,
  painted,
  type Rectangle,
  RING,
  spreadFrom,
} from "./grid.js";

const [LARGEST_BAY, LEAST_FILLING] = [50, 14];

/** The floor and the walls that touch it. */
export function groundOf(floor: CellMap): CellMap {
  const ground = painted(floor, [], 1);
  for (const cell of cellsOf(floor)) for (const step of RING) ground[cell + step] = 1;
  return ground;
}

/** The pieces of the board that the ground does not cover, smallest first. */
function baysOf(ground: CellMap, board: Rectangle): number[][] {
  const bare = cellsIn(board).filter((cell) => !ground[cell]);
  const left = mapOf(bare);
  const bays: number[][] = [];
  for (const first of bare) {
    if (!left[first]) continue;
    const bay = spreadFrom(left, [first]).cells;
    for (const cell of bay) left[cell] = 0;
    bays.push(bay);
  }
  return bays.sort((a, b) => a.length - b.length);
}

/** A courtyard is a bay that is walled all round. Left bare, it looks like floor that cannot be reached. */
export function withCourtyardsFilled(ground: CellMap): CellMap {
  const board = boundsOf(cellsOf(ground));
  const courtyards = baysOf(ground, board).filter((bay) => bay.every((cell) => holds(grown(board, -1), cell)));
  return painted(ground, courtyards.flat(), 1);
}

/** The corners of the ground's outer outline. */
export function cornersOf(ground: CellMap): number {
  const board = boundsOf(cellsOf(ground));
  const covered = withCourtyardsFilled(ground);
  const at = (column: number, row: number) => Number(column >= 0 && covered[cellAt(column, row)] === 1);
  let corners = 0;
  for (let row = board.top - 1; row <= board.bottom; row++) {
    for (let column = board.left - 1; column <= board.right; column++) {
      corners += at(column, row) ^ at(column + 1, row) ^ at(column, row + 1) ^ at(column + 1, row + 1);
    }
  }
  return corners;
}

/**
 * The ground with its bays filled in, for as long as that leaves the outline enough corners. A little filling would look
 * like a slip, so it is much or none.
 */
export function squaredOff(ground: CellMap, fewestCorners: number): CellMap {
  let squared = ground;
  let filled = 0;
  for (const bay of baysOf(ground, boundsOf(cellsOf(ground)))) {
    const next = painted(squared, bay, 1);
    if (bay.length > LARGEST_BAY || cornersOf(next) < fewestCorners) continue;
    squared = next;
    filled += bay.length;
  }
  return filled >= LEAST_FILLING ? squared : ground;
}
