import { type GradedPush, gradeJournal } from "../../analysis/grades.js";
import { counted } from "../../rules/wording.js";
import { boardPicture, pushMarkings } from "../drawing/board-picture.js";
import { follow } from "../drawing/camera.js";
import { block, gap, heading, keyLine, message, type Page, type Picture } from "../drawing/page.js";
import { type Line, padded, span } from "../drawing/text.js";
import { THEMES } from "../drawing/themes.js";
import { type Command, scrolled } from "../keys.js";
import { type Model, type ScreenOf, show, tell, type Update } from "../model.js";
import { isWon, type Play } from "../play/play.js";
import { pushInWords } from "../play/words.js";

type Review = ScreenOf<"review">;

const LOOKS = {
  best: { colour: "green", sign: "·" },
  wasteful: { colour: "yellow", sign: "?" },
  losing: { colour: "red", sign: "X" },
} as const;

const GUTTER_CELLS = 3;

export function startReview(model: Model, play: Play): Update {
  if (!isWon(play)) return tell(model, "The review opens after a win.");
  if (play.studying) return tell(model, "The coach is still working out this level; try again in a moment.");
  if (!play.oracle) return tell(model, "This level is too large for the coach to grade its pushes.");
  const { pushes } = gradeJournal(play.puzzle.level, play.attempt.journal, play.oracle);
  return pushes.length > 0
    ? show(model, { kind: "review", pushes, index: 0 })
    : tell(model, "There is no push to review.");
}

export function reviewCommand(model: Model, review: Review, command: Command): Update {
  const { pushes, index } = review;
  if (command === "back" || command === "review") return show(model, { kind: "play" });
  if (command !== "hint") {
    return show(model, { ...review, index: scrolled(index, command === "confirm" ? "d" : command, pushes.length, 1) });
  }
  const slips = pushes.flatMap(({ grade }, at) => (grade === "best" ? [] : [at]));
  if (slips.length === 0) return tell(model, "No slips: every push was best.");
  return show(model, { ...review, index: slips.find((at) => at > index) ?? slips[0] });
}

function timeline({ pushes, index }: Review, columns: number): Line {
  const first = follow(undefined, columns, pushes.length, index);
  return pushes.slice(first, first + columns).map(({ grade }, at) => {
    const { sign, colour } = LOOKS[grade];
    return span(sign, colour, first + at === index ? "inverse" : "bold");
  });
}

/** Two boards of one size, with a caption over each. */
function sideBySide(left: Picture, right: Picture, captions: readonly [string, string]): Picture {
  const columns = (left.width + GUTTER_CELLS) * left.cellWidth;
  const half = (picture: Picture, row: number, caption: string): Line =>
    row === 0 ? [span(caption, "dim")] : picture.cells(row - 1, 0, picture.width);
  return {
    ...left,
    width: 2 * left.width + GUTTER_CELLS,
    height: left.height + 1,
    focus: left.focus.map(({ row }) => ({ column: 0, row: row + 1 })),
    cells: (row) => [...padded(half(left, row, captions[0]), columns), ...half(right, row, captions[1])],
  };
}

function verdict({ grade, undone }: GradedPush, pushed: string): string {
  const why = { best: "Best", wasteful: "Wasteful, no nearer the win", losing: "Losing" }[grade];
  return `${why}${undone ? " (taken back)" : ""}: you pushed ${pushed}.`;
}

export function reviewPage({ settings, size }: Model, play: Play, review: Review): Page {
  const { board } = play.puzzle.level;
  const { pushes, index } = review;
  const graded = pushes[index];
  const theme = THEMES[settings.theme];
  const better = graded.grade === "best" ? null : (play.oracle?.bestPush(graded.before) ?? null);
  const [played, suggested] = [
    pushMarkings(board, graded.push, LOOKS[graded.grade].colour),
    pushMarkings(board, better ?? graded.push, LOOKS.best.colour),
  ];
  const draw = (markings: typeof played) => boardPicture(board, graded.before, theme, markings);
  const hasRoomForTwo = (2 * board.width + GUTTER_CELLS) * theme.cellWidth + 4 <= size.columns;
  const blank = { ...draw(played), cells: () => [] };
  const picture = hasRoomForTwo
    ? sideBySide(draw(played), better ? draw(suggested) : blank, ["Played", better ? "Better" : ""])
    : draw({ ...played, markAt: (cell) => played.markAt(cell) ?? suggested.markAt(cell) });

  const tally = Object.keys(LOOKS).map((name) => `${pushes.filter(({ grade }) => grade === name).length} ${name}`);
  const place = `Push ${index + 1} of ${pushes.length} · ${counted(graded.distance, "push")} from the win`;
  const words = [
    verdict(graded, pushInWords(board, graded.push)),
    better ? `Better: push ${pushInWords(board, better)}.` : "",
  ];
  return {
    above: [heading("Review", tally.join(", ")), block("status", [span(place)]), gap()],
    picture,
    below: [
      gap(),
      block("spare", timeline(review, size.columns)),
      message(words[0], size.columns, "bold"),
      better ? message(words[1], size.columns, "green") : gap(),
      keyLine(
        [
          ["arrows", "step"],
          ["Tab", "next slip"],
          ["Esc", "back"],
          ["q", "quit"],
        ],
        size.columns,
        2,
      ),
    ],
    spoken: `${place}. ${words.join(" ")}`,
  };
}
