import { expect, test } from "vitest";
import { challengePuzzle } from "../../../src/app/friends/challenge.js";
import { playScreen } from "../../../src/app/loaders/resume.js";
import { makeChallenge, parseChallenge } from "../../../src/formats/challenge/code.js";
import { unwrap } from "../../../src/rules/result.js";
import { dailyCode, dawdling } from "../../support/contest.js";
import { device } from "../../support/group.js";
import { level } from "../../support/levels.js";
import { memoryGame } from "../../support/memory.js";
import { dailyLevel, FEWEST_MOVES, FEWEST_PUSHES, YARD } from "../../support/script.js";
import { opened, SEEDED } from "../driver.js";

const MONDAY = "2026-12-21";
const { solution } = dailyLevel(MONDAY);
const size = { columns: 120, rows: 50 };

const sent = (text) => unwrap(parseChallenge(text.split("\n").at(-1)));
const daily = (options) => memoryGame({ kind: "daily", day: MONDAY }, { size, ...options });
const opening = (code, options) =>
  memoryGame(async (context) => playScreen(await challengePuzzle(sent(code), context), context), { size, ...options });

test("a reply shows its verdict at once, and a rematch leaves the daily's result standing", async () => {
  const first = await daily();
  await (await first.move(dawdling(solution, 4))).quit();
  const game = await opening(dailyCode(MONDAY, "Bob", { idle: 2 }), { store: first.store });
  expect(game.screen()).toMatch(/Bob wins: fewer moves\..*rematch.*v review.*c copy/s);
  expect(game.saves.friends.round(MONDAY).results).toMatchObject([{ name: "Bob" }]);

  game.now += 1000;
  await (await game.move(solution)).press("c", "f");
  expect(game.screen()).toMatch(
    /Bob wins: fewer moves\..*first win stays the result. This rematch: You win: fewer moves\./s,
  );
  expect(game.copied.map(sent).map((code) => [code.daily, code.solution.length - solution.length])).toEqual([
    [21, 4],
    [null, 0],
  ]);
});

test("on any board, help loses to no help, and the sender is remembered with an unfinished game", async () => {
  const code = makeChallenge(level(YARD.join("\n")), FEWEST_MOVES, null, {
    name: "Bob",
    help: 0,
    undos: 0,
    seconds: 9,
  });
  const begun = await opening(code);
  await (await begun.press("i")).quit();
  const game = await memoryGame({ kind: "continue" }, { store: begun.store, size });
  expect((await game.move(FEWEST_PUSHES)).screen()).toContain("Bob wins: less help.");
});

test("what a code told as it opened is not said again on Continue", async () => {
  const ann = device("Ann");
  ann.enter("Family");
  const begun = await opening(ann.win(MONDAY));
  expect(begun.screen()).toContain("does not count in Family");
  await (await begun.move("r")).quit();
  const game = await memoryGame({ kind: "continue" }, { store: begun.store, size });
  expect(game.screen()).toContain("from Ann");
  expect(game.screen()).not.toContain("Family");
});

test("the first copy asks for a name, once, and takes no key that follows for one", async () => {
  const game = await (await daily()).move(solution);
  expect((await game.press("c")).screen()).toContain("Press @ to add your name");
  expect((await game.press("c")).screen()).not.toContain("Press @ to add your name");
  await game.press("q");
  expect(game.parting).toBeDefined();
  expect(game.copied.map((text) => sent(text).sender.name)).toEqual(["", ""]);
  expect(game.saves.settings().name).toBe("");
});

test("a name that is typed is remembered, copied at once, and in the code left at exit", async () => {
  const game = await (await daily()).move(solution);
  await game.press("c", "@", ..."Quentin qq", "backspace", "enter", "q");
  expect(game.copied[1].split("\n")).toHaveLength(5);
  expect(sent(game.copied[1]).sender.name).toBe("Quentin q");
  expect(game.parting).toContain(game.copied[1].split("\n")[4]);
  expect(game.saves.settings().name).toBe("Quentin q");
});

test("the name's field stops at 24 characters, and Ctrl-C quits from it", async () => {
  const game = await (await daily()).move(solution);
  expect((await game.press("@", ..."x".repeat(30))).state().typed).toHaveLength(24);
  expect((await game.press("ctrl-c")).parting).toBeDefined();
});

test("line mode tells the bar in words", async () => {
  const game = await (await daily({ lineMode: true })).press("i");
  expect((await game.move(solution)).said).toContain("Stages: 1 help, 2 to 8 best.");
});

test("a seed with a target and no tablebase is shared at once, with no bar", () => {
  const game = opened(level(YARD.join("\n")), {}, { origin: SEEDED, target: FEWEST_PUSHES }).move(FEWEST_MOVES);
  expect(game.press("c").asked("copy")[0]).toMatch(
    /^Sokoseed.*\n3 pushes \(target 1\).*\nsokoseed --seed hello\n.*soko2-\w+$/,
  );
});
