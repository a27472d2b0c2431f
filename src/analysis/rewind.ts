import type { Board } from "../rules/board.js";
import type { Direction } from "../rules/direction.js";
import { type History, lineBack, type Step } from "../rules/history.js";
import { move } from "../rules/move.js";
import type { Position } from "../rules/position.js";

interface PlayedPush {
  readonly before: Position;
  readonly after: Position;
  readonly direction: Direction;
  /** How many moves of the step came before it. */
  readonly offset: number;
}

export function* pushesOf(board: Board, step: Step): Generator<PlayedPush> {
  if (!step.previous) return;
  let before = step.previous.position;
  for (let offset = 0; offset < step.lurd.length; offset++) {
    const direction = step.lurd[offset].toLowerCase() as Direction;
    const after = move(board, before, direction);
    if (after.pushes > before.pushes) yield { before, after, direction, offset };
    before = after;
  }
}

/** The way back to an earlier position: undo some steps, then play again the start of the last one undone. */
export interface Rewind {
  readonly position: Position;
  readonly undos: number;
  readonly replayed: string;
}

/** Back to just before the latest push or pop that was made from a sound position; null if none was. */
export function rewindTo(board: Board, history: History, isSound: (position: Position) => boolean): Rewind | null {
  let undos = 0;
  for (const step of lineBack(history)) {
    undos++;
    if (step.kind === "pop" && step.previous && isSound(step.previous.position)) {
      return { position: step.previous.position, undos, replayed: "" };
    }
    const push = [...pushesOf(board, step)].findLast(({ before }) => isSound(before));
    if (push) return { position: push.before, undos, replayed: step.lurd.slice(0, push.offset) };
  }
  return null;
}
