import type { Day } from "../daily/calendar.js";
import type { Sender } from "../formats/challenge/sender.js";
import type { Card, Player } from "../practice/results.js";
import type { Scorecard } from "../records/ranking.js";
import type { Seeded } from "../records/share.js";
import type { Win } from "../records/wins.js";
import type { Attempt } from "../rules/attempt.js";
import type { Level } from "../rules/level.js";
import type { Company } from "./friends/services.js";

/** What opens a collection again: a pack's name, a file's full path or "-", and any `--legend` as it was typed. */
export interface SourceName {
  readonly source: string;
  readonly legend?: string | undefined;
}

/** Where a level came from, which decides what comes next and what a win means. */
export type Origin =
  /** It has a `card` if Practice dealt it. */
  | ({ readonly kind: "seed"; readonly card?: Card | undefined } & Seeded)
  | { readonly kind: "daily"; readonly day: Day }
  | ({ readonly kind: "collection"; readonly index: number; readonly isLast?: boolean | undefined } & SourceName)
  | { readonly kind: "challenge" }
  /** A test play in the editor, of which nothing is saved. */
  | { readonly kind: "draft" }
  | { readonly kind: "journey"; readonly seed: string; readonly monster: string };

export interface Puzzle {
  readonly level: Level;
  readonly origin: Origin;
  readonly title: string;
  readonly caption: string;
  /** A line to read while playing, such as a tutorial's lesson. */
  readonly note: string | null;
  /** What a code told as it was opened, such as a group joined. It is not saved. */
  readonly news?: string;
  readonly par: number | null;
  /** A solution that came with the level and is not proven shortest. Its pushes stand in for par. */
  readonly target?: string | undefined;
  /** What a generated room turns on, in a sentence for the review. */
  readonly idea?: string | undefined;
  /** The solution in a challenge code. */
  readonly rival: string | null;
  /** Who sent it, unless the code is of version 1. */
  readonly sender?: Sender | null | undefined;
}

/** What is saved of an unfinished level. */
export interface Progress {
  readonly puzzle: Puzzle;
  readonly attempt: Attempt;
  readonly startedOn: Day;
  readonly playedMs: number;
}

/** What the saves hold of a level besides its progress. */
export interface Past {
  readonly wins: readonly Win[];
  /** Solutions that were imported or optimised. */
  readonly kept?: readonly string[];
  /** The results of all dailies, if the level is one. */
  readonly dailyWins: readonly Win[];
  /** The results that friends have sent for its board. A daily has its company instead. */
  readonly friends?: readonly Scorecard[];
  readonly company?: Company | null;
  /** Whether the daily of the day before was left unfinished, if the level is a daily. */
  readonly isLastUnfinished?: boolean;
  readonly road?: Road;
  /** Whether the player has won any level at all. */
  readonly hasWon: boolean;
}

/** What a level needs to know of its player, to offer the next step. */
export interface Road {
  /** The long and the short name of a level that was left for the lessons or a warm-up, and has not been opened since. */
  readonly waiting: { readonly name: string; readonly brief: string } | null;
  /** Whether this level is the one that was last left in that way. */
  readonly wasLeft: boolean;
  /** The date, if that day's daily was won by the time this level was opened. */
  readonly dailyDone: Day | null;
  /** For a level of Practice: whether today's daily has been tried and left. */
  readonly isDailyBegun: boolean;
  /** The date of the warm-up to offer before this level. */
  readonly warmUp: Day | null;
  /** For a level of Practice. */
  readonly player: Omit<Player, "seed"> | null;
}
