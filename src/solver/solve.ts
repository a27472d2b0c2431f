import { deadSquares } from "../analysis/dead-squares.js";
import { legalPushes, movesFor } from "../analysis/walk.js";
import type { Board } from "../rules/board.js";
import { replay } from "../rules/lurd.js";
import { isSolved, type Position } from "../rules/position.js";

export interface Answer {
  readonly status: "solved" | "unsolvable" | "gave-up";
  readonly solution: string | null;
  readonly moves: number | null;
  readonly pushes: number | null;
  readonly optimal: boolean;
}

export interface SolveOptions {
  readonly optimal?: boolean;
  readonly shouldStop: (positions: number) => boolean;
  readonly lane?: 0 | 1;
}

export const GAVE_UP: Answer = { status: "gave-up", solution: null, moves: null, pushes: null, optimal: false };

export function solve(board: Board, from: Position, options: SolveOptions): Answer {
  const dead = deadSquares(board);
  const queue = [{ position: from, solution: "" }];
  const seen = new Set<string>();
  for (const { position, solution } of queue) {
    if (isSolved(position)) {
      return {
        status: "solved",
        solution,
        moves: solution.length,
        pushes: position.pushes - from.pushes,
        optimal: true,
      };
    }
    for (const push of legalPushes(board, position)) {
      if (options.shouldStop(seen.size) || seen.size > 300_000) return GAVE_UP;
      if (dead[push.box + board.steps[push.direction]]) continue;
      const next = replay(board, position, movesFor(board, position, [push]) ?? "");
      const key = `${next.position.player} ${next.position.boxes}`;
      if (!seen.has(key)) queue.push({ position: next.position, solution: solution + next.lurd });
      seen.add(key);
    }
  }
  return { ...GAVE_UP, status: "unsolvable" };
}
