import { movesFor } from "../../src/analysis/walk.js";
import { isSolved } from "../../src/rules/position.js";
import { Budget } from "../../src/solver/budget.js";
import { Course } from "../../src/solver/course.js";
import { mazeOf, placementOf, pushOf } from "../../src/solver/maze.js";
import { Pruning } from "../../src/solver/pruning.js";
import { Searches } from "../../src/solver/tactic.js";
import { SearchTree } from "../../src/solver/tree.js";
import { after, at } from "./levels.js";

export const NO_PENALTIES = { second: 0, unrelated: 0, stale: 0 };
export const PLAN_STYLE = { reusesExits: true, furthestExit: false };

/** The solver's view of a level, with a flooded layout of its start. `square` counts rows and columns from 1. */
export function rig(subject, budget = new Budget(() => false, Infinity)) {
  const maze = mazeOf(subject.board);
  const course = new Course(maze, placementOf(maze, subject.start), false, budget);
  const backward = new Course(maze, course.start, true, budget);
  const tree = new SearchTree(course);
  tree.layout.place(course.start);
  tree.layout.flood();
  const movesOf = (pushes) =>
    movesFor(
      subject.board,
      subject.start,
      pushes.map((push) => pushOf(maze, push)),
    );
  return {
    maze,
    budget,
    course,
    backward,
    tree,
    layout: tree.layout,
    pruning: new Pruning(course),
    searches: new Searches(course, backward),
    square: (row, column) => maze.squareAt[at(subject, row, column)],
    movesOf,
    wins: (pushes) => isSolved(after(subject, movesOf(pushes))),
  };
}

/** Runs a search to its end. */
export function finish(search) {
  for (;;) {
    const { done, value } = search.next();
    if (done) return value;
  }
}
