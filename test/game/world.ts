import { oracleAtOnce } from "../../src/analysis/oracle.js";
import { statsOf } from "../../src/daily/stats.js";
import { parseCollection } from "../../src/formats/parse.js";
import { startJourney } from "../../src/journey/journey.js";
import { levelFrom } from "../../src/rules/level.js";
import { unwrap } from "../../src/rules/result.js";
import { dailyWin } from "../daily/support.js";
import { small } from "../journey/support.js";
import { room } from "../support/levels.js";
import { ALCOVE, YARD } from "./boards.js";
import { DAILY, puzzleOf, SEEDED, TODAY } from "./driver.js";

// Stand-ins for what the session fetches, with the worst text that a file or a seed could hold.

export const UNRULY = "倉庫番👩‍🚀e\u0301 \x1b[31m\x07\x9b\u202e❤️ＷＩＤＥ\t".repeat(4);

const WIDE = room(["", "@$.", ...new Array(28).fill("")].map((row) => row.padEnd(90)).join("/"));
const ONE_PUSH = room("@$.");
const LEVELS = [YARD, ONE_PUSH, ALCOVE, WIDE];

const file = [...LEVELS.map(({ rows }) => rows), ["#####", "#@$ #", "#####"]]
  .map((rows) => `${rows.join("\n")}\nTitle: ${UNRULY}\nAuthor: ${UNRULY}\n`)
  .join("\n");
const collection = unwrap(parseCollection(file));
const { title } = collection.entries[0];
const wins = [dailyWin(23), dailyWin(24, { solution: "RRRRR" })];

const opening = (level, changes) => ({
  kind: "puzzle",
  puzzle: puzzleOf(level, { title, caption: title, ...changes }),
  saved: null,
  wins: [],
});

/** Null where the session would refuse. */
export function arrivalAt(destination) {
  const { kind, source, index } = destination;
  switch (kind) {
    case "menu":
      return { kind, overview: { dailyWins: wins, unfinished: title } };
    case "packs":
      return { kind, packs: [{ name: "pack", title, levels: 5, solved: 1 }] };
    case "stats":
      return { kind, stats: statsOf(wins, 1, TODAY) };
    case "shelf": {
      const solutionsOf = (at) => (at === 0 ? ["RRurD"] : []);
      return { kind, index: index ?? 0, shelf: { source, title, collection, solved: 1, solutionsOf } };
    }
    case "level": {
      const level = levelFrom(collection.entries[index]?.rows ?? []);
      return level.ok ? opening(level.value, { origin: { kind: "collection", source, index }, note: title }) : null;
    }
    case "seed":
      return opening(ONE_PUSH, { origin: { ...SEEDED, seed: UNRULY }, par: 1 });
    case "daily":
      return opening(YARD, { origin: DAILY, par: 3 });
    case "continue":
      return opening(ALCOVE, { origin: { kind: "challenge" }, rival: "urrdLL" });
    case "journey":
      return { kind, journey: startJourney(small, UNRULY) };
    case "encounter":
      return opening(YARD, { origin: { kind: "journey", seed: UNRULY, monster: destination.puzzle.monster } });
  }
}

const oracles = new Map();

/** The wide level stands for those too large for a tablebase. */
export function oracleOf({ board }) {
  if (board.width === WIDE.board.width) return null;
  if (!oracles.has(board)) oracles.set(board, oracleAtOnce(board));
  return oracles.get(board);
}
