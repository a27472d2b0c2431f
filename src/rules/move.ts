import type { Board } from "./board.js";
import { hasBox, moveBox } from "./boxes.js";
import type { Direction } from "./direction.js";
import type { Position } from "./position.js";

/** The reducer: one step, which pushes a box if one is in the way. A blocked step gives back the same position. */
export function move(board: Board, position: Position, direction: Direction): Position {
  const step = board.steps[direction];
  const player = position.player + step;
  if (!board.floor[player]) return position;
  if (!hasBox(position.boxes, player)) return { ...position, player, moves: position.moves + 1 };
  const beyond = player + step;
  if (!board.floor[beyond] || hasBox(position.boxes, beyond)) return position;
  return {
    player,
    boxes: moveBox(position.boxes, player, beyond),
    astray: position.astray + board.goal[player] - board.goal[beyond],
    lastBox: beyond,
    moves: position.moves + 1,
    pushes: position.pushes + 1,
    pops: position.pops,
  };
}

/** Why a step that `move` refused is blocked. */
export function obstacle(board: Board, position: Position, direction: Direction): string {
  const step = board.steps[direction];
  if (!board.floor[position.player + step]) return "a wall is in the way";
  return `the box has ${board.floor[position.player + 2 * step] ? "another box" : "a wall"} behind it`;
}
