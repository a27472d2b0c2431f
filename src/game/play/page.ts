import { dailyResults, pushCount } from "../../daily/wins.js";
import { herbsLeft } from "../../journey/progress.js";
import { positionOf } from "../../rules/attempt.js";
import { boardPicture, type Markings, pushMarkings } from "../drawing/board-picture.js";
import { type Block, block, gap, heading, type KeyHint, keyLine, type Page } from "../drawing/page.js";
import { type Line, meter, row, span, textOf, widthOf, wrap } from "../drawing/text.js";
import { legend, THEMES } from "../drawing/themes.js";
import type { Model } from "../model.js";
import type { Outcome } from "./outcome.js";
import { isWon, type Play, parOf } from "./play.js";
import { duelInWords, hintInWords, lossInWords, waitInWords, winInWords } from "./words.js";

/** A longer code is only printed at exit, where it can scroll. */
const LONGEST_CODE_SHOWN = 240;

/** A command that still runs when it is selected from the screen: each break is escaped, as a shell has it. */
function commandLines(command: string, columns: number): Line[] {
  if (widthOf([span(command)]) <= columns) return [[span(command)]];
  // Inside single quotes no break can be escaped.
  if (command.includes("'")) return wrap("Its command is too long for this window; quit to see it.", columns, "dim");
  const lines = wrap(command, columns - 2).map(textOf);
  let end = 0;
  return lines.map((line) => {
    end = command.indexOf(line, end) + line.length;
    return [span(end === command.length ? line : `${line}${command[end] === " " ? " " : ""}\\`)];
  });
}

function statusLine({ journey, size }: Model, play: Play): Line {
  const { moves, pushes, astray } = positionOf(play.attempt);
  const { level, rival } = play.puzzle;
  const boxes = level.board.goals.length;
  const par = parOf(play);
  const figures = [
    `Moves ${moves}`,
    `Pushes ${pushes}`,
    rival && `To beat ${pushCount(rival)}`,
    par !== null && `Par ${par}`,
    journey && `Herbs ${herbsLeft(journey)}`,
    `Boxes ${boxes - astray}/${boxes}`,
    play.bests && `Best ${pushCount(play.bests.byPushes)}`,
  ];
  const items = figures.flatMap((figure) => (figure ? [[span(figure)]] : []));
  return row(items, size.columns < 60 ? "  " : "   ", size.columns);
}

function markings({ puzzle, hint, chosen, loss }: Play): Markings | undefined {
  if (hint?.kind === "push") return pushMarkings(puzzle.level.board, hint.push, "cyan");
  if (chosen) {
    const kindAt = (cell: number) => (cell === chosen.box ? "chosen" : "reach");
    return {
      markAt: (cell) =>
        cell === chosen.box || chosen.routes.has(cell) ? { kind: kindAt(cell), colour: "cyan" } : undefined,
    };
  }
  if (!loss || loss === "unseen") return undefined;
  return { markAt: (cell) => (cell === loss.box ? { kind: "blamed", colour: "red" } : undefined) };
}

function advice({ size: { columns }, notice }: Model, play: Play): Line[] {
  const { loss, hint, chosen, reply } = play;
  const lines = [
    ...(loss ? wrap(lossInWords(play, loss), columns, "red", "bold") : []),
    ...(hint ? wrap(hintInWords(play, hint), columns, "cyan") : []),
    ...(hint?.kind === "searching" ? [meter(hint.fraction, Math.min(30, columns))] : []),
    ...(chosen ? wrap("Click a marked cell to push it there.", columns, "cyan") : []),
    ...(reply ? wrap(reply, columns) : []),
  ];
  // An empty line holds the place, so that the keys do not jump when a message comes.
  return lines.length > 0 || notice ? lines : [[]];
}

function playingKeys({ size }: Model, { loss, puzzle }: Play): Block {
  const leave = { collection: "levels", journey: "leave" }[puzzle.origin.kind as string] ?? "menu";
  const hints: KeyHint[] = [
    ...(loss ? [] : [["arrows", "move"] as const]),
    ["u", "undo"],
    ["r", "restart"],
    ["i", "hint"],
    ...(loss ? [["x", "pop"] as const] : []),
    puzzle.rival ? ["g", "watch (help)"] : ["Esc", leave],
    ["?", "help"],
    ["q", "quit"],
  ];
  return keyLine(hints, size.columns, 2);
}

function wonKeys({ size, lineMode }: Model, { puzzle, oracle, studying }: Play, outcome: Outcome | null): Block {
  const copies: KeyHint[] =
    outcome?.share?.length === 0
      ? [["c", "copy challenge"]]
      : [
          ["c", "copy"],
          ["f", "copy challenge"],
        ];
  const hints: KeyHint[] = [
    puzzle.origin.kind === "journey" ? ["Enter", "go on"] : ["n", "next"],
    ...(puzzle.rival ? [["g", "watch sender"] as const] : []),
    ...(oracle || studying ? [["v", "review"] as const] : []),
    ...(outcome && !lineMode ? copies : []),
    ["r", "restart"],
    ["q", "quit"],
  ];
  return keyLine(hints, size.columns);
}

function nextDaily({ clock }: Model, { dailyWins }: Outcome): string {
  if (!dailyResults(dailyWins).has(clock.today)) return "Today's daily is open: sokoseed daily";
  return `Next daily in ${waitInWords(clock.msUntilTomorrow)}.`;
}

/** `parting` is the frame left at exit, under which the texts to share are printed whole. */
function celebration(model: Model, play: Play, parting: boolean): Block[] {
  const { columns } = model.size;
  const { pushes, pops } = positionOf(play.attempt);
  const { rival, origin } = play.puzzle;
  const outcome = pops === 0 ? model.outcome : null;
  const verdict = [
    winInWords(play, outcome?.isNewBest ?? false),
    outcome && rival && duelInWords(pushes, rival),
    outcome && origin.kind === "daily" && nextDaily(model, outcome),
  ];
  const blocks = [block("message", ...wrap(verdict.filter(Boolean).join(" "), columns, "green", "bold"))];
  if (parting) return blocks;
  const share = outcome?.share?.flatMap((line, index, { length }) =>
    (index === length - 1 ? commandLines : wrap)(line, columns),
  );
  if (share?.length) blocks.push(gap(), block("share", ...share));
  if (outcome?.challenge && outcome.challenge.length <= LONGEST_CODE_SHOWN && origin.kind !== "journey") {
    blocks.push(
      gap(),
      block("spare", [span("Challenge a friend:", "dim")], ...commandLines(outcome.challenge, columns)),
    );
  }
  return [...blocks, gap(), wonKeys(model, play, outcome)];
}

export function playPage(model: Model, play: Play, parting: boolean): Page {
  const { puzzle, attempt } = play;
  const { columns } = model.size;
  const theme = THEMES[model.settings.theme];
  const won = isWon(play);
  const note =
    puzzle.note && !won
      ? [block("note", ...puzzle.note.split("\n").flatMap((line) => wrap(line, columns, "cyan")))]
      : [];
  const isFirstLook =
    attempt.journal === "" && !play.reply && !play.hint && !play.chosen && !play.loss && !model.lineMode;
  const guide = isFirstLook
    ? block("spare", row(legend(theme), "   ", columns))
    : block("message", ...advice(model, parting ? { ...play, hint: null } : play));
  return {
    above: [heading(puzzle.title, puzzle.caption), block("status", statusLine(model, play)), gap()],
    picture: boardPicture(puzzle.level.board, positionOf(attempt), theme, markings(play)),
    below: [gap(), ...(won ? celebration(model, play, parting) : [...note, guide, playingKeys(model, play)])],
    clickable: !won,
  };
}
