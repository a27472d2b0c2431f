import type { Route } from "../../analysis/box-routes.js";
import { deadSquares } from "../../analysis/dead-squares.js";
import type { Oracle } from "../../analysis/oracle.js";
import type { Rewind } from "../../analysis/rewind.js";
import type { Blame } from "../../analysis/stuck.js";
import type { Push } from "../../analysis/walk.js";
import type { Day } from "../../daily/calendar.js";
import { type Bests, bestsOf } from "../../daily/wins.js";
import { type Action, act, attemptAt, positionOf } from "../../rules/attempt.js";
import type { Cell } from "../../rules/board.js";
import { isSolved, type Position } from "../../rules/position.js";
import type { Opening } from "../messages.js";
import type { Progress } from "../puzzle.js";

export type Hint =
  | { readonly kind: "push"; readonly push: Push }
  | { readonly kind: "rewind"; readonly rewind: Rewind }
  /** Asked for before the tablebase was ready; the presses take effect when it is. */
  | { readonly kind: "waiting"; readonly presses: number }
  | { readonly kind: "searching"; readonly positions: number; readonly fraction: number };

/** One level being played. */
export interface Play extends Progress {
  readonly dead: Uint8Array;
  readonly bests: Bests | null;
  readonly oracle: Oracle | null;
  /** Whether the tablebase is still being built. Once it is not, no oracle means the level is too large. */
  readonly studying: boolean;
  /** "unseen" is a loss that only the full coach tells of. */
  readonly loss: Blame | "unseen" | null;
  /** Without an oracle: positions proven lost, and the solver's way to the win. */
  readonly doomed: readonly Position[];
  readonly plan: readonly { readonly from: Position; readonly push: Push }[];
  readonly hint: Hint | null;
  readonly chosen: { readonly box: Cell; readonly routes: ReadonlyMap<Cell, Route> } | null;
  /** The answer to the last thing the player did, if it needs words. */
  readonly reply: string | null;
}

export function playFrom({ puzzle, saved, wins }: Opening, today: Day): Play {
  const practice = puzzle.origin.kind === "daily" && wins.some((win) => win.daily !== null);
  const resumed = saved?.attempt.journal ? "Resumed where you left off." : null;
  return {
    attempt: attemptAt(puzzle.level),
    startedOn: today,
    playedMs: 0,
    ...saved,
    puzzle,
    dead: deadSquares(puzzle.level.board),
    bests: bestsOf(wins.map((win) => win.solution)),
    oracle: null,
    studying: true,
    loss: null,
    doomed: [],
    plan: [],
    hint: null,
    chosen: null,
    reply: practice ? "You have solved this daily; that result stands." : resumed,
  };
}

export const isWon = (play: Play): boolean => isSolved(positionOf(play.attempt));

export const acted = (play: Play, ...actions: Action[]): Play => ({
  ...play,
  attempt: actions.reduce(act, play.attempt),
});

export function parOf({ puzzle, oracle }: Play): number | null {
  const par = oracle ? oracle.pushesLeft(puzzle.level.start) : puzzle.par;
  return par === Infinity ? null : par;
}
