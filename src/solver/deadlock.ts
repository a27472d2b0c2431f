import type { Board } from "../rules/board.js";
import type { Position } from "../rules/position.js";
import { Budget, Stopped } from "./budget.js";
import { Course } from "./course.js";
import { UNREACHABLE } from "./distances.js";
import { Freeze } from "./freeze.js";
import { mazeOf, placementOf } from "./maze.js";
import { PiCorrals } from "./pi-corral.js";
import { Pruning } from "./pruning.js";

/** The work allowed for one position: some tenths of a second at worst. */
const MAX_STEPS = 10_000_000;

/** All the solver's deadlock tests as one. It is true only on proof; false means no more than "not known to be lost". */
export function deadlockFinder(board: Board): (position: Position) => boolean {
  let lastStep = Infinity;
  const budget: Budget = new Budget(() => budget.steps > lastStep, Infinity);
  const maze = mazeOf(board);
  // What a forward course knows does not depend on where the boxes start.
  const course = new Course(maze, { boxes: maze.goals, player: 0 }, false, budget);
  const layout = course.newLayout();
  const freeze = new Freeze(course);
  const pruning = new Pruning(course);
  const piCorrals = new PiCorrals(course);

  return (position) => {
    const placement = placementOf(maze, position);
    const isStranded = (square: number) =>
      course.nearest[course.bare.cuts.sideFacing(square, placement.player)] === UNREACHABLE ||
      freeze.isFatal(layout.content, square);
    lastStep = budget.steps + MAX_STEPS;
    layout.place(placement);
    try {
      layout.flood();
      return placement.boxes.some(isStranded) || piCorrals.forcedPushes(layout)?.length === 0 || pruning.isLost(layout);
    } catch (error) {
      if (error instanceof Stopped) return false;
      throw error;
    }
  };
}
