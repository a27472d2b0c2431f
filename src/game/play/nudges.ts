import type { Nudge } from "../../analysis/coach/nudge.js";
import { pushesOf } from "../../analysis/rewind.js";
import { isWalkApart } from "../../analysis/walk.js";
import { nudged, positionOf } from "../../rules/attempt.js";
import { boxCells, hasBox } from "../../rules/boxes.js";
import { lineBack, type Step } from "../../rules/history.js";
import type { Position } from "../../rules/position.js";
import { press, type Shared } from "../shared.js";
import { acted, type Nudging, type Play } from "./play.js";

/** Puts one of a position's nudges on show. The journal counts it only the first time. */
function given(play: Play, among: readonly Nudge[], nudge: Nudge): Play {
  const nudging = { nudge, among, box: nudge.box, givenAt: play.attempt.history.now };
  return { ...acted(play, nudged(nudge.key)), nudging };
}

/** The one after the nudge on show, going round; null if the position's nudges are still to be worked out. */
export function nextNudge(play: Play): Play | null {
  if (!play.nudging?.among) return null;
  const { nudge, among } = play.nudging;
  const next = given(play, among, among[(among.indexOf(nudge) + 1) % among.length]);
  return among.length > 1 ? next : { ...next, reply: "That is the only nudge here." };
}

/** Whether this is the start, or lies on the way to a position where a nudge was paid for. */
function isKnownWinnable({ attempt, puzzle: { level } }: Play): boolean {
  const position = positionOf(attempt);
  const isHere = (other: Position) => isWalkApart(level.board, position, other);
  const leadsTo = (now: Step) => [...lineBack({ now, undone: null })].some((step) => isHere(step.position));
  return isHere(level.start) || attempt.nudgedAt.some(leadsTo);
}

/**
 * The best, or a new one for a player who has another on show or must pay anyway. Any answer tells that the position can
 * be won, so where that is news it counts as help even if no nudge is new.
 */
export function firstNudge(play: Play, among: readonly Nudge[], shared: Shared): Play {
  const isNews = !isKnownWinnable(play);
  const fresh = (isNews || play.nudging) && among.find(({ key }) => !play.attempt.nudges.includes(key));
  if (fresh) return given(play, among, fresh);
  const { boxes, player } = positionOf(play.attempt);
  const paid = isNews ? acted(play, nudged(`winnable:${player},${boxCells(boxes)}`)) : play;
  if (among.length > 0) return given(paid, among, among[0]);
  const reply = `This can still be won, but any nudge would give a push away. ${press(shared, "i", "Hint")} to see one.`;
  return { ...paid, nudging: null, reply };
}

/** What is true of every win stays true as the player goes on, so a nudge stays with its box until it has come about. */
export function followed(before: Play, play: Play): Nudging | null {
  const { nudging, attempt, puzzle } = play;
  const { boxes } = positionOf(attempt);
  if (!nudging || nudging !== before.nudging || boxes === positionOf(before.attempt).boxes) return nudging;
  const { now } = attempt.history;
  const { kind, cells } = nudging.nudge;
  if (now.kind !== "moves" || now.previous !== before.attempt.history.now || kind === "wait") return null;
  let { box } = nudging;
  for (const { after, direction } of pushesOf(puzzle.level.board, now)) {
    if (box !== null && box !== after.player) continue;
    const landing = after.player + puzzle.level.board.steps[direction];
    const isMet = kind === "together" ? cells.every((cell) => hasBox(after.boxes, cell)) : cells.includes(landing);
    if (isMet || cells.length === 0) return null;
    if (box !== null) box = landing;
  }
  return { ...nudging, box, among: null };
}
