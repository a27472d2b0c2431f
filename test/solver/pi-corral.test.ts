import { expect, test } from "vitest";
import { PiCorrals } from "../../src/solver/pi-corral.js";
import { room } from "../support/levels.js";
import { rig } from "../support/solver.js";

test("a box in the door of a room with an empty goal must go in, so the other box waits", () => {
  const { course, layout, square } = rig(room("   #     / . $ @$. /   #     "));
  expect(new PiCorrals(course).forcedPushes(layout)).toEqual([square(3, 5) * 4 + 2]);
});

test("a room that is finished forces nothing", () => {
  const { course, layout } = rig(room("   #     /   * @$. /   #     "));
  expect(new PiCorrals(course).forcedPushes(layout)).toBeNull();
});
