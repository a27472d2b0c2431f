import { expect, test } from "vitest";
import { Shortener } from "../../src/solver/shorten.js";
import { room } from "../support/levels.js";
import { rig } from "../support/solver.js";

test("a box that went away and came back, with another moved in between, goes straight to its goal", () => {
  const { course, square, wins } = rig(room("@      /  .$   /       /  $.   /       "));
  const [left, right] = [(row, column) => square(row, column) * 4, (row, column) => square(row, column) * 4 + 2];
  const wandering = [right(3, 5), right(5, 4), left(3, 6), left(3, 5)];
  expect(wins(wandering)).toBe(true);
  const shortest = [...new Shortener(course).improve(wandering)].at(-1);
  expect([shortest.length, wins(shortest)]).toEqual([2, true]);
});
