import { positionOf } from "../../rules/attempt.js";
import type { Effect } from "../messages.js";
import { andThen, type Model, stay, type Update } from "../model.js";
import { followPuzzle } from "../screens/journey.js";
import { coached } from "./coach.js";
import { winOf } from "./outcome.js";
import { isWon, type Play } from "./play.js";

function savesFor({ clock }: Model, before: Play, play: Play): Effect[] {
  const { puzzle, attempt } = play;
  if (!isWon(play)) return attempt === before.attempt ? [] : [{ type: "save-progress", progress: play }];
  if (isWon(before) && attempt.history === before.attempt.history) return [];
  if (positionOf(attempt).pops === 0) return [{ type: "finish", puzzle, win: winOf(play, clock) }];
  // After a pop the level is still to be won, except in a journey, where the herb paid for it.
  return [
    puzzle.origin.kind === "journey"
      ? { type: "finish", puzzle, win: null }
      : { type: "save-progress", progress: play },
  ];
}

function searchesFor(before: Play, play: Play): Effect[] {
  const [was, is] = [before, play].map(({ hint }) => hint?.kind === "searching");
  if (was === is) return [];
  return [
    is ? { type: "search", level: play.puzzle.level, position: positionOf(play.attempt) } : { type: "stop-searching" },
  ];
}

/**
 * Puts a changed play into the model, with all that follows from the change: the coach's verdict, saves, searches,
 * and the journey's herbs. `reconsider` has the coach look again although no box has moved.
 */
export function commit(model: Model, changed: Play, reconsider = false): Update {
  const before = model.play ?? changed;
  const position = positionOf(changed.attempt);
  const { coach } = model.settings;
  const looks =
    reconsider ||
    position.boxes !== positionOf(before.attempt).boxes ||
    changed.studying !== before.studying ||
    changed.doomed !== before.doomed;
  const play = looks ? coached(changed, coach) : changed;
  const effects = [...savesFor(model, before, play), ...searchesFor(before, play)];
  if (looks && coach === "full" && !play.oracle && !play.loss && !isWon(play))
    effects.push({ type: "probe", position });
  return andThen(stay({ ...model, play }, ...effects), (committed) => followPuzzle(committed, play));
}
