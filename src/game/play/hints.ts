import { type Rewind, rewindTo } from "../../analysis/rewind.js";
import { isWalkApart, movesFor, type Push } from "../../analysis/walk.js";
import { ACTIONS, act, asOneAction, positionOf } from "../../rules/attempt.js";
import type { Position } from "../../rules/position.js";
import type { Answer } from "../../solver/answer.js";
import { doomedSince, visibleLoss } from "./coach.js";
import { acted, type Hint, isWon, oracleOf, type Play, planOf } from "./play.js";

/** About half a second's work. A hint asks the solver rather than wait for a tablebase that may take longer. */
const WORK_WORTH_WAITING_FOR = 2e7;

const offer = (play: Play, hint: Hint): Play => ({ ...acted(play, ACTIONS.hint), hint });

function offerRewind(play: Play, isSound: (position: Position) => boolean): Play {
  const rewind = rewindTo(play.puzzle.level.board, play.attempt.history, isSound);
  return rewind ? offer(play, { kind: "rewind", rewind }) : { ...play, reply: "This level has no solution." };
}

/** Whether the tablebase is sure to come soon. Its cost is at most the ways to place the boxes, times the floor. */
function isTablebaseNear({ puzzle, dead, tablebase }: Play): boolean {
  const { floor, goals } = puzzle.level.board;
  const live = floor.reduce((count, open, cell) => count + open - dead[cell], 0);
  const placements = goals.reduce((ways, _, index) => (ways * (live - index)) / (index + 1), 1);
  return tablebase.kind === "building" && (puzzle.par !== null || placements * live <= WORK_WORTH_WAITING_FOR);
}

/** The rest of the solver's way to the win, if the position is on one. */
export function plannedPushes({ puzzle, plan }: Play, position: Position): Push[] {
  const { board } = puzzle.level;
  const first = plan.findLastIndex(({ from }) => isWalkApart(board, position, from));
  const rest = first < 0 ? [] : plan.slice(first);
  return rest.slice(0, rest.findIndex(({ wins }) => wins) + 1).map(({ push }) => push);
}

function advise(play: Play): Play {
  const oracle = oracleOf(play);
  const position = positionOf(play.attempt);
  const push = oracle ? oracle.bestPush(position) : plannedPushes(play, position).at(0);
  if (push) return offer(play, { kind: "push", push });
  if (oracle) return offerRewind(play, (earlier) => oracle.pushesLeft(earlier) < Infinity);
  if (isTablebaseNear(play)) return { ...play, hint: { kind: "waiting", presses: 1 } };

  const doomed = doomedSince(play);
  if (!doomed && !visibleLoss(play, position))
    return { ...play, hint: { kind: "searching", positions: 0, fraction: 0 } };
  const changes = ({ pushes, pops }: Position) => pushes + pops;
  return offerRewind(play, (earlier) => (!doomed || changes(earlier) < changes(doomed)) && !visibleLoss(play, earlier));
}

function rewound(play: Play, { undos, replayed }: Rewind): Play {
  let { attempt } = play;
  for (let count = 0; count < undos; count++) attempt = act(attempt, ACTIONS.rewind);
  return acted({ ...play, attempt }, asOneAction(replayed));
}

/** One press of the hint key: the first shows what to do, and the second does it. */
export function pressHint(play: Play): Play {
  const { hint, puzzle, attempt } = play;
  const cleared = { ...play, hint: null };
  if (isWon(play)) return cleared;
  switch (hint?.kind) {
    case "push":
      return acted(cleared, asOneAction(movesFor(puzzle.level.board, positionOf(attempt), [hint.push]) ?? ""));
    case "rewind":
      return rewound(cleared, hint.rewind);
    case "waiting":
      return { ...play, hint: { kind: "waiting", presses: hint.presses + 1 } };
    default:
      return advise(cleared);
  }
}

/** Takes up a hint that was waiting for the tablebase, or searching in its absence. */
export function hintAfterBuild(play: Play): Play {
  const { hint } = play;
  const oracle = oracleOf(play);
  if (hint?.kind !== "waiting" && !(hint?.kind === "searching" && oracle)) return play;
  let answered: Play = { ...play, hint: null };
  for (let left = hint.kind === "waiting" && oracle ? hint.presses : 1; left > 0; left--)
    answered = pressHint(answered);
  return answered;
}

export function hintAfterSearch(play: Play, { status, solution }: Answer): Play {
  const cleared = { ...play, hint: null };
  const { board } = play.puzzle.level;
  const from = positionOf(play.attempt);
  if (status === "unsolvable") return advise({ ...cleared, doomed: [...play.doomed, from] });
  if (solution === null)
    return { ...cleared, reply: "No hint: the search gave up. The position may still be winnable." };
  const plan = planOf(board, from, solution);
  return advise({ ...cleared, plan: [...play.plan, ...plan] });
}
