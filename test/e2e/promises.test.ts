// What people already hold must keep working. Never rewrite these fixtures: a new format gets new ones beside them.
import { cpSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Saves } from "../../src/app/saves/saves.js";
import { parseChallenge } from "../../src/formats/challenge/code.js";
import { fingerprint } from "../../src/records/share.js";
import { boardId, diskStore } from "../../src/storage/disk-store.js";
import { oldSaves } from "../support/old-saves.js";
import { sandbox } from "../support/sandbox.js";
import { CORRIDOR, dailyLevel, fileOf, filesIn, script } from "../support/script.js";

const fixture = (name) => new URL(`../fixtures/${name}`, import.meta.url);
const linesOf = (name) => readFileSync(fixture(name), "utf8").trim().split("\n");
const now = "2026-12-22T10:00:00Z";

function playerOfFormat1() {
  const machine = sandbox();
  cpSync(fixture("saves-1"), machine.home, { recursive: true });
  return machine;
}

test("format 1 keeps its settings, wins, streak and share text, and reading changes no file", () => {
  const machine = playerOfFormat1();
  const before = filesIn(machine.home);
  const stats = machine.run(["stats", "--json"], { now });
  expect(stats.json()).toEqual([
    {
      played: 9,
      solved: 4,
      streak: 2,
      bestStreak: 2,
      practice: null,
      dailies: [
        { date: "2026-12-14", pushes: 7, par: 7, onTime: false },
        { date: "2026-12-20", pushes: 12, par: 12, onTime: true },
        { date: "2026-12-21", pushes: 8, par: 8, onTime: true },
      ],
      overPar: [4, 0, 0, 0, 0, 0],
    },
  ]);
  expect(machine.run(["share", "--date", "yesterday"], { now }).stdout.split("\n")).toEqual([
    "Sokoseed #21 · 2026-12-21 · easy · F2FY",
    "💡🟥🟨🟩🟩🟩🟩🟩",
    "8 pushes (par 8) · 35 moves · 1 hint",
    "sokoseed daily --date 2026-12-21",
    "",
  ]);
  expect(machine.run(["list", "tutorial"]).stdout).toMatch(/^ 1 .*solved in 3 pushes\n/);
  expect(new Saves(diskStore(machine.home), () => {}).settings()).toMatchObject({
    theme: "ascii",
    coach: "full",
    mouse: false,
  });
  expect(filesIn(machine.home)).toEqual(before);
});

test.each([
  ["Continue", [], "ss\ryb", /Seed hello.*Moves 7 +Pushes 2.*Moves 8 +Pushes 3/s],
  ["a shaped seed", ["--seed", "two words", "--switches", "4", "--width", "7"], "", /Resumed/],
  ["a pack", ["play", "tutorial"], "", /Tutorial 2\/12\nMoves 1 +Pushes 1/],
  ["a challenge", ["play", "soko1-013gc180na4s2qbwaj00k7atd9tgk"], "", /Moves 1 +Pushes 0 +To beat 3/],
])("format 1 resumes %s", (_, args, keys, resumed) => {
  const said = script(playerOfFormat1(), args, keys, { now });
  expect(said).toMatch(resumed);
  expect(said).not.toMatch(/damaged|untouched/);
});

test("format 1 resumes a journey and its unfinished puzzle, wherever the monster now stands", () => {
  const player = playerOfFormat1();
  const map = script(player, ["journey"], "m", { now });
  expect(map).toMatch(/acorn\nVillage +Monsters 1\/\d+ +Herbs 1/);
  const legs = /Cross Goose, a monster: (.*)\./.exec(map)[1].split(", ");
  const keys = legs.map((leg) => ({ l: "a", u: "w", r: "d", d: "s" })[leg[0]].repeat(leg.split(" ")[1])).join("");
  expect(script(player, ["journey"], keys, { now })).toMatch(/Cross Goose.*Moves 1 +Pushes 1/s);
});

test("format 1 remembers the day a daily was begun", () => {
  const said = script(playerOfFormat1(), ["daily", "--date", "2026-12-22"], "ii".repeat(18), {
    now: "2027-01-01T10:00:00Z",
  });
  expect(said).toMatch(/Streak 3.*18 pushes \(par 18\)/s);
});

test("the saves of 2.0.0 keep Practice, the group, the road and every kind of help", () => {
  const machine = sandbox();
  const store = diskStore(machine.home);
  for (const [name, text] of oldSaves("saves-2.0.0.json")) store.write(name, text);
  const run = (line) => machine.run(line.split(" "), { now: "2026-12-24T18:00:00Z" });
  expect(run("stats --json").json()[0].practice).toEqual({ rating: 3, course: [15, 22, 3], played: 2, unaided: 1 });
  expect(run("friends --json").json()).toMatchObject([
    { name: "Cy", id: "vqcmm", results: [{ help: 0, passedOn: false }] },
    { name: "Robert", id: "33gp8", results: [{ help: 1, passedOn: true }, { pushes: 18 }] },
    { name: "Ann", id: "m3avj", results: [{ help: 2 }], you: true },
  ]);
  expect(run("share --date 2026-12-21 --code").stdout).toContain(
    "soko3-02b1c1r6g25a9ea990ndvw5c4189wdz9qb3r7evkx0tpwjgf8y0pkyk7aa0rgqg98ab53-01je85r4ce2s3h2rvqcmmasv8w6a05dte00045q5s00q4183t\n",
  );
  expect(run("--seed hello --plain").stdout).toMatch(/Moves 2 .*Hints 2\n/);
  expect(run("daily --date 2026-12-22 --plain").stdout).toMatch(/Hints 18\n/);
  const { road } = new Saves(store, (trouble) => expect.fail(trouble));
  expect([road.read().warmedUp, road.left().title]).toEqual([["2026-12-22"], "Sokoseed #24"]);
});

test.each(linesOf("codes-1.jsonl").map((line) => JSON.parse(line)))("the code $code opens", ({ code, ...held }) => {
  const { daily, pushes, level } = parseChallenge(code).value;
  expect({ daily, pushes, board: level.rows }).toEqual(held);
});

// The first week has every tier; `npm run check:dailies` holds the whole year.
test.each(linesOf("dailies.txt").filter((_, day) => day < 7 || day % 91 === 6 || day === 364))(
  "the daily %s",
  (pin) => {
    const { difficulty, board, par } = dailyLevel(pin.slice(0, 10));
    expect([difficulty, fingerprint(board), boardId(board), par].join(" ")).toBe(pin.slice(11));
  },
);

test.each([
  ["generate --seed a --difficulty easy", "seed difficulty generator board par switches solution"],
  ["generate --daily --date 2026-12-21", "seed difficulty generator board par switches solution date number"],
  ["list one.sok", "level title author board problem"],
  ["solve one.sok", "level status solution moves pushes optimal ms problem"],
  ["verify one.sok", "level solved moves pushes problem title"],
])("sokoseed %s --json keeps its fields", (line, fields) => {
  const machine = sandbox();
  fileOf(machine, "one.sok", CORRIDOR, ["Solution", "rRR"]);
  const [printed] = machine.run([...line.split(" "), "--json"]).json();
  expect(Object.keys(printed)).toEqual(expect.arrayContaining(fields.split(" ")));
});
