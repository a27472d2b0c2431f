import { act, actionsIn, attemptAt, positionOf } from "../rules/attempt.js";
import { type History, lineBack, type Step } from "../rules/history.js";
import type { Level } from "../rules/level.js";
import type { Position } from "../rules/position.js";
import type { Oracle } from "./oracle.js";
import { pushesOf, rewindTo } from "./rewind.js";
import type { Push } from "./walk.js";

type Grade = "best" | "wasteful" | "losing";

export interface GradedPush {
  readonly before: Position;
  readonly push: Push;
  readonly grade: Grade;
  /** Pushes from a win before this one. */
  readonly distance: number;
  /** Taken back later, by an undo or a restart. */
  readonly undone: boolean;
}

export interface Grades {
  /** In the order played. Pushes made in a lost position are left out. */
  readonly pushes: readonly GradedPush[];
  /** For each time help was taken, the distance of the last winnable position. */
  readonly help: readonly number[];
}

function lastWinnableDistance({ board }: Level, history: History, oracle: Oracle): number {
  const isWinnable = (position: Position) => oracle.pushesLeft(position) < Infinity;
  const { position } = history.now;
  return oracle.pushesLeft(
    isWinnable(position) ? position : (rewindTo(board, history, isWinnable)?.position ?? position),
  );
}

/** Judges everything in a journal, undone pushes included. */
export function gradeJournal(level: Level, journal: string, oracle: Oracle): Grades {
  const played: Step[] = [];
  const help: number[] = [];
  let attempt = attemptAt(level);
  for (const action of actionsIn(journal)) {
    const next = act(attempt, action);
    if (next.help > attempt.help) help.push(lastWinnableDistance(level, attempt.history, oracle));
    if (/^[(lurd]/.test(action) && positionOf(next).pushes > positionOf(attempt).pushes) played.push(next.history.now);
    attempt = next;
  }

  const kept = new Set(lineBack(attempt.history));
  const pushes: GradedPush[] = [];
  for (const step of played) {
    for (const { before, after, direction } of pushesOf(level.board, step)) {
      const distance = oracle.pushesLeft(before);
      if (distance === Infinity) break;
      const left = oracle.pushesLeft(after);
      const grade = left < distance ? "best" : left < Infinity ? "wasteful" : "losing";
      pushes.push({ before, push: { box: after.player, direction }, grade, distance, undone: !kept.has(step) });
    }
  }
  return { pushes, help };
}
