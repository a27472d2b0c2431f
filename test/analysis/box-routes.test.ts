import fc from "fast-check";
import { expect, test } from "vitest";
import { boxRoutes, pushesAlong } from "../../src/analysis/box-routes.js";
import { movesFor } from "../../src/analysis/walk.js";
import { columnOf, rowOf } from "../../src/rules/board.js";
import { boxCells } from "../../src/rules/boxes.js";
import { anyLevel } from "../support/boards.js";
import { placesOfBox } from "../support/forward.js";
import { after, at, room } from "../support/levels.js";

test("a box in a corridor goes only away from the player", () => {
  const corridor = room(" @$ .");
  const routes = boxRoutes(corridor.board, corridor.start, at(corridor, 2, 4));
  expect([...routes.keys()]).toEqual([at(corridor, 2, 5), at(corridor, 2, 6)]);
});

test("a box is taken into a room and back through its own place, if that is the only way to turn it", () => {
  const alley = room("####   /.@$    /####   ");
  const route = boxRoutes(alley.board, alley.start, at(alley, 3, 4)).get(at(alley, 3, 2));
  expect(movesFor(alley.board, alley.start, pushesAlong(route))).toBe("RRRurrdLLLLL");
});

test("the routes reach exactly the cells that a plain search does, by as few pushes, and can be played", () => {
  fc.assert(
    fc.property(anyLevel, (subject) => {
      const { board, start, rows } = subject;
      boxCells(start.boxes).forEach((box, nth) => {
        const places = [...boxRoutes(board, start, box)].map(([cell, route]) => {
          const end = after(subject, movesFor(board, start, pushesAlong(route)));
          expect(end.lastBox).toBe(cell);
          return [`${rowOf(board, cell)} ${columnOf(board, cell)}`, end.pushes];
        });
        expect(Object.fromEntries(places)).toEqual(placesOfBox(rows, nth));
      });
    }),
    { numRuns: 300 },
  );
});
