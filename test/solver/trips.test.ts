import fc from "fast-check";
import { expect, test } from "vitest";
import { columnOf, rowOf } from "../../src/rules/board.js";
import { Trips } from "../../src/solver/trips.js";
import { anyLevel } from "../support/boards.js";
import { placesOfBox } from "../support/forward.js";
import { room } from "../support/levels.js";
import { rig } from "../support/solver.js";

test("one trip takes a box into a room and back the other way", () => {
  const { course, layout, square, movesOf } = rig(room("####   /.@$    /####   "));
  const steps = new Trips(course).route(layout, { box: 0, side: square(3, 2) * 4 + 2 });
  expect(movesOf(course.pushesFor(steps))).toBe("RRRurrdLLLLL");
});

test("every trip is one that a plain search finds, by as few pushes, and none to a goal is missed", () => {
  fc.assert(
    fc.property(anyLevel, (subject) => {
      const { course, layout, maze } = rig(subject);
      const name = (square) =>
        `${rowOf(subject.board, maze.cells[square])} ${columnOf(subject.board, maze.cells[square])}`;
      const trips = new Trips(course);
      course.origins.forEach((origin, box) => {
        const found = {};
        for (let end = trips.explore(layout, box) - 1; end > 0; end--)
          found[name(trips.ends[end] >> 2)] = trips.lengths[end];
        delete found[name(origin)];
        const places = placesOfBox(subject.rows, box);
        expect(places).toMatchObject(found);
        for (const goal of maze.goals) expect(found[name(goal)]).toBe(places[name(goal)]);
      });
    }),
    { numRuns: 200 },
  );
});
