import { createHash } from "node:crypto";
import envPaths from "env-paths";
import type { Win } from "../daily/wins.js";
import type { Progress, Puzzle } from "../game/puzzle.js";
import { DEFAULT_SETTINGS, type Settings } from "../game/settings.js";
import type { SavedJourney } from "../journey/save.js";
import {
  checkJourney,
  checkPlayableWin,
  checkProgress,
  checkRecent,
  checkSettings,
  checkWin,
  progressRecord,
  type Recent,
} from "./records.js";
import { SaveFolder } from "./save-folder.js";

const RECENT_LEVELS = 20;

const idOf = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 20);

export const boardId = (rows: readonly string[]): string => idOf(rows.join("\n"));

/** A journey keeps its own progress, since a pop made outside it has cost no herb. */
function progressName({ level, origin }: Puzzle): string {
  const id = boardId(level.rows);
  return origin.kind === "journey" ? `journeys/${idOf(origin.seed)}/${id}` : `progress/${id}`;
}

/** Everything the player has saved. Opening a level reads that level's files and no others. */
export class Saves {
  private readonly folder: SaveFolder;

  constructor(
    tell: (trouble: string) => void,
    root = process.env.SOKOSEED_HOME || envPaths("sokoseed", { suffix: "" }).data,
  ) {
    this.folder = new SaveFolder(root, tell);
  }

  settings(): Settings {
    return { ...DEFAULT_SETTINGS, ...this.folder.read("settings", checkSettings) };
  }

  changeSettings(changes: Partial<Settings>): void {
    this.folder.write("settings", { ...this.folder.read("settings", checkSettings), ...changes });
  }

  progressOf(puzzle: Puzzle): Progress | null {
    return this.folder.read(progressName(puzzle), checkProgress);
  }

  saveProgress(progress: Progress): void {
    const { puzzle } = progress;
    this.folder.write(progressName(puzzle), progressRecord(progress));
    if (puzzle.origin.kind === "journey") return;
    const id = boardId(puzzle.level.rows);
    const recent = this.recent();
    if (recent.levels[0] === id) return;
    const others = recent.levels.filter((other) => other !== id && this.folder.has(`progress/${other}`));
    this.folder.write("recent", { ...recent, levels: [id, ...others].slice(0, RECENT_LEVELS) });
  }

  latestUnfinished(): Progress | null {
    for (const id of this.recent().levels) {
      const progress = this.folder.read(`progress/${id}`, checkProgress);
      if (progress) return progress;
    }
    return null;
  }

  /** Keeps the win, and only then lets go of the level's progress. */
  finish(puzzle: Puzzle, win: Win | null): void {
    if (win) {
      // Named by its content, so the same win twice is one file, and different wins never meet.
      const file = idOf(`${win.daily} ${win.solution}`);
      const name = `wins/${boardId(win.board)}/${file}`;
      const isFirstOfDay = win.daily && !this.dailyWins(win.daily).length;
      if (isFirstOfDay) this.folder.write(`dailies/${win.daily}-${file}`, win);
      if (!this.folder.read(name, checkWin)) this.folder.write(name, win);
      if (!this.folder.isWritten(name)) return;
    }
    this.folder.remove(progressName(puzzle));
  }

  winsOf(id: string): Win[] {
    return this.winsIn(`wins/${id}`, checkPlayableWin);
  }

  /** The results of all dailies, or of one date. */
  dailyWins(day = ""): Win[] {
    return this.winsIn("dailies", day ? checkPlayableWin : checkWin, day);
  }

  /** The boards that have a folder of wins. */
  solvedIds(): Set<string> {
    return new Set(this.folder.list("wins"));
  }

  /** Every win, and how many other boards were begun. */
  everything(): { wins: Win[]; neverWon: number } {
    const wins = [
      ...this.dailyWins(),
      ...this.folder.list("wins").flatMap((id) => this.winsIn(`wins/${id}`, checkWin)),
    ];
    const won = new Set(wins.map((win) => boardId(win.board)));
    return { wins, neverWon: this.folder.list("progress").filter((id) => !won.has(id)).length };
  }

  latestJourney(): string | null {
    return this.recent().journey;
  }

  journey(seed: string): SavedJourney | null {
    return this.folder.read(`journeys/${idOf(seed)}/journey`, checkJourney);
  }

  saveJourney(seed: string, journey: SavedJourney): void {
    this.folder.write(`journeys/${idOf(seed)}/journey`, { seed, ...journey });
    const recent = this.recent();
    if (recent.journey !== seed) this.folder.write("recent", { ...recent, journey: seed });
  }

  private recent(): Recent {
    return this.folder.read("recent", checkRecent) ?? { levels: [], journey: null };
  }

  private winsIn(folder: string, check: typeof checkWin, prefix = ""): Win[] {
    const names = this.folder.list(folder).filter((name) => name.startsWith(prefix));
    return names.flatMap((name) => this.folder.read(`${folder}/${name}`, check) ?? []);
  }
}
