import * as v from "valibot";
import type { Day } from "../../daily/calendar.js";
import type { Puzzle } from "../../game/puzzle.js";
import { attemptAt } from "../../rules/attempt.js";
import type { SaveFiles } from "./files.js";
import { checker, count, day, progress, resumed, savedProgress, savedPuzzle } from "./format.js";

const road = v.object({
  /** The dates whose warm-ups have been won. */
  warmedUp: v.array(day),
  /** The level last left for the lessons or a warm-up, when that was, and whether it has been opened since. */
  left: v.nullable(v.object({ game: progress, at: count, isWaiting: v.boolean() })),
});

export const checkRoad = checker(road);
export type SavedRoad = v.InferOutput<typeof road>;

/** The turns that the player has taken off the road, so that the game can lead back. */
export class RoadSaves {
  constructor(private readonly files: SaveFiles) {}

  read(): SavedRoad {
    return this.files.read("road", checkRoad) ?? { warmedUp: [], left: null };
  }

  /** The level last left, with its challenge. Its moves are saved as any level's are. */
  left(): Puzzle | null {
    const { left } = this.read();
    const game = left && resumed(left.game);
    return game?.ok ? game.value.puzzle : null;
  }

  leave(puzzle: Puzzle, today: Day, at: number): void {
    const game = savedProgress({ puzzle, attempt: attemptAt(puzzle.level), startedOn: today, playedMs: 0 });
    this.change(() => ({ left: { game, at, isWaiting: true } }));
  }

  /** For a level that has turned out to be a daily since it was left. */
  correct(puzzle: Puzzle): void {
    this.change(({ left }) =>
      left && isOn(left, puzzle) ? { left: { ...left, game: { ...left.game, ...savedPuzzle(puzzle) } } } : null,
    );
  }

  awaits(puzzle: Puzzle): boolean {
    const { left } = this.read();
    return left?.isWaiting === true && isOn(left, puzzle);
  }

  comeBackTo(puzzle: Puzzle): void {
    if (this.awaits(puzzle)) this.change(({ left }) => left && { left: { ...left, isWaiting: false } });
  }

  warmUp(day: Day): void {
    this.change(({ warmedUp }) => (warmedUp.includes(day) ? null : { warmedUp: [...warmedUp, day] }));
  }

  private change(changes: (road: SavedRoad) => object | null): void {
    this.files.update("road", checkRoad, (stored) => {
      const road = stored ?? { warmedUp: [], left: null };
      const changed = changes(road);
      return changed && { ...road, ...changed };
    });
  }
}

const isOn = ({ game }: NonNullable<SavedRoad["left"]>, { level }: Puzzle): boolean =>
  String(game.board) === String(level.rows);
