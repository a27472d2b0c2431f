import { addDays, type Day, dailyDifficulty, dailyNumber, dayOfNumber, isPlayable } from "../../daily/calendar.js";
import type { Challenge } from "../../formats/challenge/code.js";
import type { Puzzle } from "../../game/puzzle.js";
import { TIERS } from "../../generator/kit/shape.js";
import { joinedInWords, namesakesInWords, sentIn } from "../../records/chat-results.js";
import { folded, identityOf } from "../../records/entries.js";
import type { Context } from "../loaders/context.js";
import { dailyPuzzle } from "../loaders/puzzles.js";
import { currentSelf } from "./groups.js";
import { cardOf, ownResult } from "./ledger.js";
import { receive } from "./receive.js";

/** The date of the daily that a code names, unless it names none that is out. */
export const claimedDay = (daily: number | null, today: Day): Day | null =>
  daily !== null && daily <= dailyNumber(today) + 1 ? dayOfNumber(daily) : null;

/** Spares the making of a daily that the code cannot be of. Every switch takes a push. */
function couldBeDaily({ level: { board }, pushes }: Challenge, day: Day): boolean {
  const { side, fewestSwitches, boxes = board.goals.length } = TIERS[dailyDifficulty(day)];
  return board.goals.length === boxes && Math.max(board.width, board.height) <= side && pushes >= fewestSwitches;
}

/** The date in a code is only a hint, so the board is held against that daily's, and against those now open. */
async function dailyIn(challenge: Challenge, context: Context): Promise<Puzzle | null> {
  const { today } = context;
  for (const day of new Set([claimedDay(challenge.daily, today), today, addDays(today, -1), addDays(today, 1)])) {
    if (!day || !isPlayable(day, today) || !couldBeDaily(challenge, day)) continue;
    const puzzle = await dailyPuzzle(day, context);
    if (String(puzzle.level.rows) === String(challenge.level.rows)) return puzzle;
  }
  return null;
}

/** A code's level as a challenge and no more, which it is unless its board is a daily's. */
export const plainChallenge = ({ level, solution, sender }: Challenge): Puzzle => ({
  level,
  origin: { kind: "challenge" },
  title: "Challenge",
  caption: sender?.name ? `from ${sender.name}` : sender ? "less help wins, then fewer pushes" : "fewer pushes wins",
  note: null,
  par: null,
  rival: solution,
  sender,
});

/** Keeps the result in a code, and says what the player should know of that. It is a daily's only if it rightly says so. */
function keep(challenge: Challenge, { origin }: Puzzle, { saves, today }: Context): string[] {
  const { level, daily, post } = challenge;
  const sent = sentIn(challenge);
  const day = claimedDay(daily, today);
  if (!sent) return [];
  if (origin.kind === "daily" && origin.day === day) {
    const news = receive([{ ...sent, day, board: level.rows }], saves, today);
    const refusal = post && !post.table.ok ? [`This plays, but ${post.table.problem}.`] : [];
    // Someone who has only just joined cannot say who is who, unless the name is their own.
    const you = folded(saves.settings().name ?? "");
    const namesakes = news.namesakes.filter((name) => news.joined.length === 0 || folded(name) === you);
    return [...joinedInWords(news), ...refusal, ...namesakesInWords({ ...news, namesakes })];
  }
  if (sent.card.name) saves.friends.add(null, { board: level.rows, results: [sent.card] });
  const cause = day ? "it does not hold its daily's board" : "its daily is not out yet";
  return post ? [`This does not count in ${post.group.name}: ${cause}.`] : [];
}

/** Whether a code is the one that the player sent for a daily won on this device. */
function isOwn(challenge: Challenge, { origin }: Puzzle, { saves }: Context): boolean {
  const [sent, win] = [sentIn(challenge), origin.kind === "daily" && ownResult(saves, origin.day)];
  if (!sent || !win) return false;
  const { id, name } = currentSelf(saves);
  return sent.post ? sent.post.member.id === id : identityOf(sent.card) === identityOf(cardOf(win, name));
}

/** Opens a code, and keeps what it tells. */
export async function challengePuzzle(challenge: Challenge, context: Context): Promise<Puzzle> {
  const puzzle = (await dailyIn(challenge, context)) ?? plainChallenge(challenge);
  const news = keep(challenge, puzzle, context).join(" ");
  if (isOwn(challenge, puzzle, context)) return { ...puzzle, news };
  return { ...puzzle, news, rival: challenge.solution, sender: challenge.sender };
}
