import { herbsLeft } from "../../journey/progress.js";
import { starsOf } from "../../records/stars.js";
import { pushCount, type Win } from "../../records/wins.js";
import { positionOf } from "../../rules/attempt.js";
import type { Position } from "../../rules/position.js";
import { counted } from "../../text/wording.js";
import { withAids } from "../controls/cursor.js";
import { sceneOf } from "../controls/demonstration.js";
import { BOARD_LEGEND, boardGrid, facingAfter } from "../grid.js";
import type { Shared } from "../shared.js";
import { hasArt, isPage, tap } from "../shared.js";
import { aside, type Count, note, type Part, present, type View } from "../view.js";
import { starsLit } from "./animation.js";
import { backupNote } from "./backup-offer.js";
import { coachingOf, marksOf } from "./coaching-view.js";
import { earlierStanding, invitation } from "./contest.js";
import { awaitsStars, isWon, type Play, paletteFor, parOf } from "./play.js";
import { celebration, sharePart } from "./sharing.js";
import { surrenderParts } from "./surrender.js";
import { detoursInWords, onwardParts, otherDaily } from "./travel.js";

const THE_RULE = "Push every box onto a goal. You cannot pull.";

function counts(play: Play, { moves, pushes, astray }: Position): Part {
  const { puzzle, journey, bests, attempt } = play;
  const boxes = puzzle.level.board.goals.length;
  const par = parOf(play);
  return {
    kind: "counts",
    counts: present<Count>(
      { label: "Moves", value: moves },
      { label: "Pushes", value: pushes },
      puzzle.rival && { label: "To beat", value: pushCount(puzzle.rival) },
      puzzle.target
        ? { label: "Target", value: pushCount(puzzle.target) }
        : par !== null && { label: "Par", value: par },
      journey && { label: "Herbs", value: herbsLeft(journey) },
      { label: "Boxes", value: `${boxes - astray}/${boxes}` },
      attempt.help > 0 && { label: "Hints", value: attempt.help },
    ),
    bests: bests
      ? [counted(pushCount(bests.byPushes), "push"), counted(bests.byMoves.length, "move")].map((value) => ({
          label: "Best",
          value,
        }))
      : [],
  };
}

/** What a newcomer needs to be told. Each lesson has a note of its own, which says it better. */
function basics({ puzzle, isFirstLevel, attempt }: Play, shared: Shared): string[] {
  const { frontEnd } = shared;
  if (!isFirstLevel) return [];
  if (frontEnd.kind === "terminal") return puzzle.note ? [] : [THE_RULE];
  const how = `${frontEnd.isTouch ? "Swipe" : "Use the arrows"}, or ${tap(shared).toLowerCase()} a box and then a cell.`;
  return positionOf(attempt).pushes > 2 ? [] : present(!puzzle.note && THE_RULE, how);
}

/** The level's own note, and others that make way for anything more pressing. */
function notes(play: Play, isQuiet: boolean, shared: Shared): Part[] {
  const { origin } = play.puzzle;
  const own = play.puzzle.news || play.puzzle.note;
  const isUntouched = play.attempt.journal === "";
  const others = present(
    ...basics(play, shared),
    detoursInWords(play, shared),
    isUntouched && otherDaily(play, shared)?.news,
  );
  const said = isUntouched && hasArt(shared) ? note : aside;
  // A monster's words would crowd its panel, so they make way for a hint or a warning.
  const isShown = own && (isQuiet || origin.kind !== "journey");
  return [...(isShown ? [note(own)] : []), ...(isQuiet ? others.map((text) => said(text)) : [])];
}

function nextStar(win: Win): string {
  const earned = starsOf(win);
  if (earned === 1 && (win.target ?? win.par) !== null)
    return `Next star: ${win.target ? "the target" : "par"}, with no help.`;
  return earned === 2 && win.parMoves !== undefined ? `Next star: par in ${win.parMoves} moves.` : "";
}

const starsFor = (win: Win, lit: number): Part => ({
  kind: "stars",
  earned: starsOf(win),
  lit: Math.min(starsOf(win), lit),
  next: nextStar(win),
});

function afterAWin(play: Play, shared: Shared): Part[] {
  const [words, ...rest] = celebration(play, shared);
  const win = positionOf(play.attempt).pops === 0 && !awaitsStars(play) && play.outcome?.win;
  return present(
    words,
    win && starsFor(win, starsLit(play)),
    // A page scrolls, and a verdict matters more than the way on. A terminal gives up what comes last.
    ...(isPage(shared) ? [...rest, ...onwardParts(play, shared)] : [...onwardParts(play, shared), ...rest]),
    backupNote(play, shared),
  );
}

function duringPlay(play: Play, words: readonly Part[], shared: Shared): Part[] {
  const { outcome, showsResult } = play;
  const isQuiet = words.length === 0 || shared.lineMode;
  // A terminal prints the message when it is asked for. A page has nowhere else to show it.
  const result = outcome && showsResult && isPage(shared);
  return present(
    result && starsFor(outcome.win, 3),
    ...(showsResult && !outcome ? surrenderParts(play, shared) : notes(play, isQuiet, shared)),
    ...earlierStanding(play),
    ...onwardParts(play, shared),
    result && sharePart(play, outcome, shared),
    ...words,
  );
}

export function playView(play: Play, shared: Shared): View {
  const { puzzle, attempt, animation, journey } = play;
  const { title, caption, origin } = puzzle;
  const palette = paletteFor(play);
  const legend = { entries: BOARD_LEGEND, palette };
  // What a walk leads to is told when it has been seen to happen.
  const isWalking = animation !== null && animation.walk.length > 0;
  const scene = sceneOf(puzzle.level.board, play, shared);
  const words =
    isWalking || (play.showsResult && !play.outcome) ? [] : present(...coachingOf(play, shared), scene?.words);
  const isFirstLook = attempt.journal === "" && !isPage(shared) && (play.isFirstLevel || !hasArt(shared));
  const hasLegend = isFirstLook && words.length === 0 && !shared.notice;
  // On a page the result takes room from the board, so it waits for the sparkle too.
  const isOver = isWon(play) && !(isPage(shared) ? animation : isWalking);
  const { now } = attempt.history;
  const { position, facing } = animation?.walk[0] ?? { position: now.position, facing: facingAfter(now.lurd) };
  const look = withAids(
    { facing, palette, ...(scene?.look ?? marksOf(play, shared)) },
    isWon(play) ? null : play.cursor,
    play.dead,
    shared,
  );
  return {
    title,
    caption,
    portrait: journey && palette && origin.kind === "journey" ? { of: origin.monster, palette } : undefined,
    rival: invitation(play, shared),
    intro: [counts(play, position)],
    subject: { kind: "board", grid: boardGrid(puzzle.level.board, scene?.position ?? position, look) },
    remarks: isOver
      ? afterAWin(play, shared)
      : present<Part>(...duringPlay(play, words, shared), hasLegend && { kind: "legend", legend }),
    legend,
    isFinished: isPage(shared) ? isOver || play.showsResult : isWon(play),
  };
}
