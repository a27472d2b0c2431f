import { movesFor, pushEndingOn } from "../analysis/walk.js";
import { optimise } from "../optimiser/optimise.js";
import { countSolution, isShorter, type Optimised } from "../optimiser/score.js";
import type { Board } from "../rules/board.js";
import { isSolved, type Position } from "../rules/position.js";
import { unwrap } from "../rules/result.js";
import { Budget, Stopped } from "../search/budget.js";
import { floorOf, squaresOf } from "../search/floor-graph.js";
import { type Answer, GAVE_UP } from "./answer.js";
import { Trails } from "./containers/trails.js";
import { hasGoalRoom } from "./fess/goal-room.js";
import { type Lane, portfolio } from "./portfolio.js";
import { SearchProblem } from "./problem.js";
import { takeTurns } from "./schedule.js";
import { Searches } from "./strategy.js";

/** What one thread's searches may hold; two threads, their caches, trails and garbage stay within 1 GB. */
export const MAX_BYTES = 300 * 2 ** 20;

/** The optimiser's steps for each push of a solution, and for a whole one: about a fifth of a second. */
const POLISH_STEPS_PER_PUSH = 30_000;
const MAX_POLISH_STEPS = 6_000_000;
/** How many times as long a thorough pass is. */
const THOROUGH_POLISH = 8;
/** A search of more steps than this can spare a tenth as many for shortening. */
const LONG_SEARCH = 20_000_000;
/** With no more boxes than this, exact A* and the optimiser are likely to finish at once. */
const SMALL_LEVEL_BOXES = 6;

/** How much a solution is shortened. `brief` does it only where that adds little to the wait. */
export type Polish = "none" | "brief" | "full";

function polishSteps(polish: Polish, pushes: number, isSmall: boolean, searched: number): number {
  if (polish === "none") return 0;
  const full = Math.min(MAX_POLISH_STEPS, POLISH_STEPS_PER_PUSH * pushes);
  if (polish === "full" || isSmall) return full;
  return searched > LONG_SEARCH ? Math.min(full, searched / 10) : 0;
}

export interface SearchOptions {
  /** Whether to go on after a first solution, until one is proven optimal. */
  readonly optimal?: boolean;
  /** Whether to spend longer on the moves of a solution whose pushes are proven; as `optimal` if absent. */
  readonly thorough?: boolean;
  /** Asked about every millisecond, with the number of positions searched. */
  readonly shouldStop: (positions: number) => boolean;
  /** `full` if absent. */
  readonly polish?: Polish;
  /** This thread's part of the work; all of it if absent. */
  readonly lane?: Lane | undefined;
}

/** Searches until it has an answer or is told to stop, and then gives the best it has. */
export function solve(board: Board, from: Position, options: SearchOptions): Answer {
  if (isSolved(from)) return { status: "solved", solution: "", moves: 0, pushes: 0, optimal: true };
  const { optimal = false, thorough = optimal, polish = "full", shouldStop, lane } = options;
  const trails = new Trails(lane?.trails);
  const budget = new Budget((positions) => trails.isClosed || shouldStop(positions), MAX_BYTES);
  const floor = floorOf(board);
  const isSmall = floor.goals.length <= SMALL_LEVEL_BOXES;
  const isHurried = polish !== "full" && !isSmall;
  let best: Optimised | null = null;
  try {
    const forward = new SearchProblem(floor, squaresOf(floor, from), false, budget);
    const searches = new Searches(forward, new SearchProblem(floor, forward.start, true, budget), trails);
    const slots = portfolio(lane ?? { index: 0, count: 1 }, {
      optimal,
      isHurried,
      hasTables: forward.distances !== null,
      hasGoalRoom: hasGoalRoom(floor, forward.origins),
    });
    const entries = slots.map(({ strategyFor, ...turns }) => {
      const first = strategyFor(0);
      const start = (round: number) => searches.start(strategyFor(round));
      return { ...turns, start, isExact: first.kind === "a-star" && first.greed === 1 };
    });
    for (const outcome of takeTurns(entries, budget, ({ isExact }) => isExact || !best)) {
      if (outcome.kind === "unsolvable" || outcome.optimal || !optimal) trails.close();
      if (outcome.kind === "unsolvable") return { ...GAVE_UP, status: "unsolvable" };
      const moves = movesFor(
        board,
        from,
        outcome.pushes.map((push) => pushEndingOn(floor, push)),
      );
      if (moves === null) throw new Error("the solver's solution has an impossible push");
      const effort = outcome.optimal && thorough ? THOROUGH_POLISH : 1;
      const limit = effort * polishSteps(polish, outcome.pushes.length, isSmall, budget.steps);
      const isPolished = (steps: number) => steps > limit || shouldStop(budget.positions);
      // Either way the solution is replayed.
      const polished =
        limit > 0
          ? unwrap(optimise(board, from, moves, { shouldStop: isPolished }))
          : { ...unwrap(countSolution(board, from, moves)), optimal: false };
      const shortest: Optimised = best && isShorter(best, polished, "pushes") ? best : polished;
      best = { ...shortest, optimal: outcome.optimal || polished.optimal };
      if (best.optimal || !optimal) {
        trails.close();
        break;
      }
    }
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
  }
  return best ? { status: "solved", ...best } : GAVE_UP;
}
