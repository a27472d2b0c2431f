import { commandFor } from "../../game/keys.js";
import type { Event } from "../../game/messages.js";
import type { Model } from "../../game/model.js";

/**
 * Whether an input is held for now. A player's keys wait only through a change of screen too brief to see. A script's
 * wait for everything that their meaning depends on, so that the same keys always play the same game.
 */
export function mustWait(
  { loading, play, settings }: Model,
  next: Event,
  isScripted: boolean,
  awaitsTick: boolean,
): boolean {
  if (!isScripted) return loading?.fraction === null;
  const needsTablebase = settings.coach === "full" || (next.type === "key" && commandFor(next.key) === "review");
  const awaitsHint = play?.hint?.kind === "waiting" || play?.hint?.kind === "searching";
  return loading !== null || awaitsTick || awaitsHint || (needsTablebase && play?.studying === true);
}
