import type { Board, Cell } from "../rules/board.js";
import { hasBox } from "../rules/boxes.js";
import { DIRECTIONS, type Direction } from "../rules/direction.js";
import { replay } from "../rules/lurd.js";
import type { Position } from "../rules/position.js";

type Standing = Pick<Position, "player" | "boxes">;

export interface Push {
  /** Where the box stands before the push. */
  readonly box: Cell;
  readonly direction: Direction;
}

/** Each cell the player can walk to, nearest first, with the step that enters it. Stops early at `target`. */
function explore(board: Board, { player, boxes }: Standing, target?: Cell): Map<Cell, Direction | null> {
  const entered = new Map<Cell, Direction | null>([[player, null]]);
  for (const cell of entered.keys()) {
    if (cell === target) break;
    for (const direction of DIRECTIONS) {
      const next = cell + board.steps[direction];
      if (board.floor[next] && !entered.has(next) && !hasBox(boxes, next)) entered.set(next, direction);
    }
  }
  return entered;
}

/** A shortest walk that pushes nothing, or null if there is none. */
export function walkTo(board: Board, position: Standing, target: Cell): string | null {
  const entered = explore(board, position, target);
  if (!entered.has(target)) return null;
  let walk = "";
  for (let cell = target, step = entered.get(cell); step; step = entered.get(cell)) {
    walk = step + walk;
    cell -= board.steps[step];
  }
  return walk;
}

/** Every push the player can walk to and make, nearest first. */
export function legalPushes(board: Board, position: Standing): Push[] {
  const pushes: Push[] = [];
  for (const cell of explore(board, position).keys()) {
    for (const direction of DIRECTIONS) {
      const box = cell + board.steps[direction];
      const beyond = box + board.steps[direction];
      if (hasBox(position.boxes, box) && board.floor[beyond] && !hasBox(position.boxes, beyond)) {
        pushes.push({ box, direction });
      }
    }
  }
  return pushes;
}

/** LURD for a list of pushes, with shortest walks between them; null if one of them cannot be made. */
export function movesFor(board: Board, from: Position, pushes: Iterable<Push>): string | null {
  let position = from;
  let lurd = "";
  for (const { box, direction } of pushes) {
    const walk = hasBox(position.boxes, box) ? walkTo(board, position, box - board.steps[direction]) : null;
    if (walk === null) return null;
    const played = replay(board, position, walk + direction);
    if (played.problem) return null;
    position = played.position;
    lurd += played.lurd;
  }
  return lurd;
}

/** The pushes in legal LURD whose capitals are right, as `replay` gives it. */
export function pushesIn(board: Board, from: Position, lurd: string): Push[] {
  const pushes: Push[] = [];
  let player = from.player;
  for (const letter of lurd) {
    const direction = letter.toLowerCase() as Direction;
    player += board.steps[direction];
    if (letter !== direction) pushes.push({ box: player, direction });
  }
  return pushes;
}
