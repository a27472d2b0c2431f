import type { Day } from "../../daily/calendar.js";
import { statsOf } from "../../daily/stats.js";
import type { Arrival, Destination, Opening } from "../../game/messages.js";
import type { Progress, Puzzle } from "../../game/puzzle.js";
import { attemptAt } from "../../rules/attempt.js";
import { boardId, type Saves } from "../../storage/saves.js";
import { freshSeed } from "../fresh-seed.js";
import { Refusal } from "../refusal.js";
import { dailyPuzzle, type Maker, seedPuzzle } from "./puzzles.js";

/** What it takes to get anywhere. */
export interface Means {
  readonly saves: Saves;
  readonly today: Day;
  readonly make: Maker;
}

/** A level starts on the day it was asked for, even if midnight passes while it is being made. */
export const opening = (puzzle: Puzzle, { saves, today }: Means): Opening & { saved: Progress } => ({
  kind: "puzzle",
  puzzle,
  saved: saves.progressOf(puzzle) ?? { puzzle, attempt: attemptAt(puzzle.level), startedOn: today, playedMs: 0 },
  wins: saves.winsOf(boardId(puzzle.level.rows)),
});

// The readers of files and maps are loaded only on the way to a collection or a journey.
const collections = () => import("./collections.js");
const journeys = () => import("./journeys.js");

/** Gathers what a screen needs; throws a Refusal if there is no way there. */
export async function reach(destination: Destination, means: Means): Promise<Arrival> {
  const { saves, today, make } = means;
  switch (destination.kind) {
    case "menu":
      return {
        kind: "menu",
        overview: { dailyWins: saves.dailyWins(), unfinished: saves.latestUnfinished()?.puzzle.title ?? null },
      };
    case "stats": {
      const { wins, neverWon } = saves.everything();
      return { kind: "stats", stats: statsOf(wins, neverWon, today) };
    }
    case "continue": {
      const progress = saves.latestUnfinished();
      if (!progress) throw new Refusal("there is no unfinished level to continue");
      return opening(progress.puzzle, means);
    }
    case "seed":
      return opening(
        await seedPuzzle({ seed: destination.seed ?? freshSeed(), shape: destination.shape }, today, make),
        means,
      );
    case "daily":
      return opening(await dailyPuzzle(destination.day, today, make), means);
    case "packs":
      return { kind: "packs", packs: (await collections()).packSummaries(saves) };
    case "shelf": {
      const { reopen, shelfOf } = await collections();
      const source = await reopen(destination.source).catch((error) => {
        if (error instanceof Refusal) return null;
        throw error;
      });
      // A continued level can outlive its file, and must still have a way out.
      if (!source) return reach({ kind: "menu" }, means);
      const shelf = shelfOf(source, saves);
      return {
        kind: "shelf",
        shelf,
        index: Math.min(destination.index ?? shelf.firstUnsolved, shelf.collection.entries.length - 1),
      };
    }
    case "level": {
      const { collectionPuzzle, playableFrom, reopen } = await collections();
      const { index, direction } = destination;
      const source = await reopen(destination.source);
      return opening(collectionPuzzle(source, direction ? playableFrom(source, index, direction) : index), means);
    }
    case "journey":
      return { kind: "journey", journey: (await journeys()).openJourney(destination.seed, saves) };
    case "encounter":
      return opening(await (await journeys()).encounterPuzzle(destination.seed, destination.puzzle, make), means);
  }
}
