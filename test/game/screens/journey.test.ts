import { expect, test } from "vitest";
import { startJourney } from "../../../src/journey/journey.js";
import { herbsLeft } from "../../../src/journey/progress.js";
import { saveJourney } from "../../../src/journey/save.js";
import { small } from "../../journey/support.js";
import { YARD } from "../boards.js";
import { Driver, puzzleOf } from "../driver.js";

const TOAD = puzzleOf(YARD, { origin: { kind: "journey", seed: "trip", monster: "toad" } });

/** On the map, with one herb, and the toad to the right. */
const besideToad = () => new Driver().arrive({ kind: "journey", journey: startJourney(small, "trip") }).move("r");

/** In the toad's puzzle, with the box against the top wall and the player under it. */
const atTheWall = () => besideToad().move("r").open(TOAD).study().move("rdru");

const herbs = (game) => herbsLeft(game.model.journey);

test("walking into a monster asks for its puzzle; if the wait is given up, the player is back on the map", () => {
  const game = besideToad().move("r");
  expect(game.asked("go")).toMatchObject([{ destination: { kind: "encounter", puzzle: { monster: "toad" } } }]);
  expect(game.press("escape").model).toMatchObject({ loading: null, journey: { mode: { kind: "exploring" } } });
});

test("a pop costs a herb, undoing it gives the herb back, and redoing it costs it again", () => {
  const game = atTheWall();
  expect(game.screen).toContain("Herbs 1");
  expect(game.press("x").screen).toContain("Herbs 0");
  expect(saveJourney(game.asked("save-journey").at(-1).journey).pops).toEqual({ toad: 1 });
  expect(game.press("u").screen).toContain("Herbs 1");
  expect(game.press("y").screen).toContain("Herbs 0");
});

test.each(["r", "home"])("the key %s gives the herb back too", (key) => {
  expect(herbs(atTheWall().press("x", key))).toBe(1);
});

test("without a herb there is no pop", () => {
  const game = atTheWall().press("x").move("lddru");
  const { attempt } = game.play;
  expect(game.press("x").screen).toContain("A pop costs one herb, and you have none.");
  expect(game.play.attempt).toBe(attempt);
});

test("a puzzle that is left keeps its herb, and gives it back when resumed and undone", () => {
  const game = atTheWall().press("x", "escape");
  expect(game.screen).toMatch(/Yard.*Herbs 0/);
  expect(herbs(game.move("r").open(TOAD, { saved: game.saved }))).toBe(0);
  expect(herbs(game.press("u"))).toBe(1);
});

test("an undone pop cannot be redone once its herb is spent elsewhere", () => {
  const game = atTheWall().press("x", "u");
  game.model = { ...game.model, journey: { ...game.model.journey, pops: new Map([["other", 1]]) } };
  expect(game.press("y").screen).toContain("you have none");
  expect(game.press("end").position.pops).toBe(0);
});

test("a win with a pop beats the monster but gives no record, and its herb stays spent", () => {
  const game = atTheWall().press("x").move("ldrurd");
  expect(game.screen).toContain("the way is clear, but it gives no record");
  expect(game.asked("finish")).toMatchObject([{ win: null }]);
  expect(herbs(game.press("home"))).toBe(0);
  expect(game.press("end").screen).toContain("Solved with 1 pop");
  expect(game.press("enter").screen).toMatch(/Monsters 1\/1 +Herbs 0.*In all 1\/1.*Toad drops the wart/s);
});

test("keys are dropped on the way through a gate, except quit", () => {
  const game = besideToad().move("r").open(TOAD).move("rrurd").press("enter").move("rrrr");
  const { journey } = game.model;
  expect(game.move("ll").press("b", "?", "escape").model.journey).toBe(journey);
  expect(game.send({ type: "tick" }).screen).toContain("Travelling to Hill…");
  expect(game.press("q").effects.at(-1)).toEqual({ type: "quit" });
  expect(game.send({ type: "tick" }).screen).toContain("Windy.");
});
