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

  /** The list of recent levels is short and may be lost, so any other unfinished level comes after it. */
  latestUnfinished(): Progress | null {
    return this.firstProgress(this.recent().levels) ?? this.firstProgress(this.folder.list("progress"));
  }

  /** Keeps the win, and only then lets go of the level's progress. */
  finish(puzzle: Puzzle, win: Win | null): void {
    if (!win || this.keep(win)) this.folder.remove(progressName(puzzle));
  }

  winsOf(id: string): Win[] {
    return this.winsIn(`wins/${id}`, checkPlayableWin);
  }

  /** The results of all dailies, or of one date. */
  dailyWins(day = ""): Win[] {
    const names = this.folder.list("dailies").filter((name) => name.startsWith(day));
    const check = day ? checkPlayableWin : checkWin;
    return names.flatMap((name) => this.folder.read(`dailies/${name}`, check) ?? this.restoreDaily(name) ?? []);
  }

  /** Whether a board has a win, without reading it; null if none has. A killed write can leave a folder empty. */
  solvedTest(): ((id: string) => boolean) | null {
    const ids = new Set(this.folder.list("wins"));
    return ids.size > 0 ? (id) => ids.has(id) && this.folder.list(`wins/${id}`).length > 0 : null;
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

  private firstProgress(ids: readonly string[]): Progress | null {
    for (const id of ids) {
      const progress = this.folder.read(`progress/${id}`, checkProgress);
      if (progress) return progress;
    }
    return null;
  }

  /** Whether the win reached the disk. Only a daily's first win keeps its date, whatever the clock says later. */
  private keep(played: Win): boolean {
    const win = played.daily && this.dailyWins(played.daily).length > 0 ? { ...played, daily: null } : played;
    // Named by its content, so the same win twice is one file, and different wins never meet.
    const file = idOf(`${win.daily ?? ""} ${win.solution}`);
    const names = [...(win.daily ? [`dailies/${win.daily}-${file}`] : []), `wins/${boardId(win.board)}/${file}`];
    for (const name of names) if (!this.folder.read(name, checkWin)) this.folder.write(name, win);
    return names.every((name) => this.folder.isWritten(name));
  }

  /** A result that was set aside comes back from its twin among the wins, so one bad file breaks no streak. */
  private restoreDaily(name: string): Win | null {
    if (this.folder.has(`dailies/${name}`)) return null;
    const twins = this.folder.list("wins").map((id) => `wins/${id}/${name.split("-").at(-1)}`);
    const twin = twins.find((candidate) => this.folder.has(candidate));
    const win = twin ? this.folder.read(twin, checkPlayableWin) : null;
    if (win) this.folder.write(`dailies/${name}`, win);
    return win;
  }

  private winsIn(folder: string, check: typeof checkWin): Win[] {
    return this.folder.list(folder).flatMap((name) => this.folder.read(`${folder}/${name}`, check) ?? []);
  }
}
