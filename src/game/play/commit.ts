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
  return [is ? { type: "search", position: positionOf(play.attempt) } : { type: "stop-searching" }];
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
  // Until a new win is recorded, the outcome of the one before must not pass for its own.
  const outcome = effects.some((effect) => effect.type === "finish" && effect.win) ? null : model.outcome;
  return andThen(stay({ ...model, play, outcome }, ...effects), (committed) => followPuzzle(committed, play));
}

/** Saves the time since the last move, which is part of the game too, before the player turns away from it. */
export function keepTime(model: Model): Update {
  const { play } = model;
  if (!play || isWon(play)) return stay(model);
  // A daily has begun once it has been seen, unless it is already solved.
  const hasBegun = play.attempt.journal !== "" || (play.puzzle.origin.kind === "daily" && !play.bests);
  return hasBegun ? stay(model, { type: "save-progress", progress: play }) : stay(model);
}
