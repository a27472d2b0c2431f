import type { Board, Cell } from "./board.js";
import { hasBox, moveBox } from "./boxes.js";
import type { Position } from "./position.js";
import { failure, type Result, success } from "./result.js";

/** Away from every wall that the box touches; walls on opposite sides cancel out. */
function landing({ floor, steps }: Board, box: Cell): Cell {
  return Object.values(steps).reduce((cell, step) => (floor[box + step] ? cell : cell - step), box);
}

/**
 * Springs a box beside the player off its wall. `pushed` lists where boxes were left, latest first,
 * to choose between several.
 */
export function pop(board: Board, position: Position, pushed: Iterable<Cell>): Result<Position> {
  const steps = Object.values(board.steps);
  const candidates = steps
    .map((step) => position.player + step)
    .filter((cell) => hasBox(position.boxes, cell) && steps.some((step) => !board.floor[cell + step]));
  if (candidates.length === 0) return failure("Nothing to pop: stand beside a box that is against a wall.");

  const canSpring = (box: Cell) => board.floor[landing(board, box)] && !hasBox(position.boxes, landing(board, box));
  let box = candidates.find(canSpring) ?? candidates[0];
  for (const cell of candidates.length > 1 ? pushed : []) {
    if (!candidates.includes(cell)) continue;
    box = cell;
    break;
  }
  if (!canSpring(box)) return failure("That box has no free cell to pop into.");

  const to = landing(board, box);
  return success({
    ...position,
    player: to === position.player ? box : position.player,
    boxes: moveBox(position.boxes, box, to),
    astray: position.astray + board.goal[box] - board.goal[to],
    lastBox: to,
    pops: position.pops + 1,
  });
}
