import { act, positionOf } from "../../rules/attempt.js";
import type { Direction } from "../../rules/direction.js";
import { parseLurd, replay } from "../../rules/lurd.js";
import { isSolved } from "../../rules/position.js";
import { counted } from "../../rules/wording.js";
import type { Play } from "./play.js";

/** Plays pasted LURD move by move, up to the first illegal one or the win. */
export function pasted(play: Play, text: string): Play {
  const parsed = parseLurd(text);
  if (!parsed.ok) return { ...play, reply: `Nothing played from the paste: ${parsed.problem}.` };
  const { lurd, problem } = replay(play.puzzle.level.board, positionOf(play.attempt), parsed.value.moves, isSolved);
  const attempt = ([...lurd.toLowerCase()] as Direction[]).reduce(act, play.attempt);
  if (isSolved(positionOf(attempt))) return { ...play, attempt };
  const reply = problem ? `Paste stopped: ${problem}.` : `Pasted ${counted(lurd.length, "move")}.`;
  return { ...play, attempt, reply };
}
