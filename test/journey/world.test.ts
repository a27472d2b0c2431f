import { expect, test } from "vitest";
import { withYard, YARD } from "./support.js";

test.each([
  ["map yard", "item yard", 'line 1: the file must begin with "map ID"'],
  ["map yard", "map Yard", 'line 1: "Yard" is no id'],
  ["|P H# #|", "|P H#?#|", 'line 5: "?" is not a map character'],
  ["|P H# #|", "|P H# |", "line 5: the row has 5 cells, but the first has 6"],
  ["|P H# #|", "|P@H# #|", "line 5: a second @"],
  ["|P H# #|", "|P H###|", "line 4: guard has no room to step aside"],
  ["gran sage", "gran", "line 5: the row has 2 things but 1 id"],
  ["gran sage", "gran mint", "line 5: the id mint is taken"],
  ["gran sage", "nan sage", 'line 5: the file has no entry "villager nan"'],
  ["guard door", "guard hatch", "line 4: gate hatch has 1 end and needs exactly two"],
  ["switches: 3", "switches: 31", 'line 10: "switches" must be a number from 1 to 30'],
  ["  drop: wart\n", "", "line 6: monster toad must have exactly these fields"],
  ["1 in yard", "2 in yard", "line 4: guard awaits 2 in yard, which has 1 monster"],
  ["  says: One.", "One!", "line 13: expected a heading"],
])("%j written as %j is refused with its line", (good, bad, problem) => {
  expect(withYard(YARD.replace(good, bad)).problem).toContain(`a.txt, ${problem}`);
});

test("a world needs a start", () => {
  expect(withYard(YARD.replace("@", " ")).problem).toBe("no map has an @ to mark the start");
});

test("comments and Windows line ends change nothing", () => {
  expect(withYard(`; a note\n${YARD}`.replaceAll("\n", "\r\n"))).toEqual(withYard(YARD));
});
