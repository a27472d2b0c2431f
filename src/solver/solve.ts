import { movesFor } from "../analysis/walk.js";
import type { Board } from "../rules/board.js";
import { replay } from "../rules/lurd.js";
import { isSolved, type Position } from "../rules/position.js";
import { AStar } from "./a-star.js";
import { Budget, Stopped } from "./budget.js";
import { Course } from "./course.js";
import { FeatureSearch } from "./feature-search.js";
import { Hotspots } from "./hotspots.js";
import { mazeOf, placementOf, pushOf, type Side } from "./maze.js";
import { PackingGuide } from "./packing-guide.js";
import { planPacking } from "./planner.js";
import { Pruning } from "./pruning.js";
import { takeTurns } from "./schedule.js";
import type { Search } from "./search.js";
import { Shortener } from "./shorten.js";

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

function* planned(course: Course, opposite: Course): Search {
  const plan = yield* planPacking(opposite, course, new Pruning(opposite), 10_000_000);
  const search = new FeatureSearch(course, new PackingGuide(course, new Pruning(course), plan, new Hotspots(course)));
  if (!(yield* search.run())) return { kind: "unsolvable" };
  return { kind: "solved", pushes: course.pushesFor(search.stepsTo(search.best)), optimal: false };
}

export function solve(board: Board, from: Position, options: SolveOptions): Answer {
  if (isSolved(from)) return { status: "solved", solution: "", moves: 0, pushes: 0, optimal: true };
  const budget = new Budget(options.shouldStop, 300 * 2 ** 20);
  const maze = mazeOf(board);
  let best: readonly Side[] | null = null;
  let optimal = false;
  try {
    const forward = new Course(maze, placementOf(maze, from), false, budget);
    const backward = new Course(maze, forward.start, true, budget);
    const [course, opposite] = options.lane === 1 ? [backward, forward] : [forward, backward];
    const entries = [
      { search: new AStar(course, new Pruning(course)).run(), share: options.optimal ? 8 : 1 },
      { search: planned(course, opposite), share: 4 },
    ];
    for (const outcome of takeTurns(entries, budget)) {
      if (outcome.kind === "unsolvable") return { ...GAVE_UP, status: "unsolvable" };
      if (outcome.kind === "abandoned") continue;
      best = outcome.pushes;
      optimal = outcome.optimal;
      if (!optimal) for (best of new Shortener(forward).improve(outcome.pushes));
      if (optimal || !options.optimal) break;
    }
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
  }
  if (!best) return GAVE_UP;
  const solution = movesFor(
    board,
    from,
    best.map((push) => pushOf(maze, push)),
  );
  if (solution === null || !isSolved(replay(board, from, solution).position)) throw new Error("wrong solution");
  return { status: "solved", solution, moves: solution.length, pushes: best.length, optimal };
}
