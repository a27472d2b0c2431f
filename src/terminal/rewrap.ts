import type { Size } from "../game/drawing/page.js";
import { type Line, widthOf } from "../game/drawing/text.js";
import type { Answer } from "./questions.js";

const XTERM_JS = "0;276;0";

/** Whether a frame has lines below its first that a window of this size would wrap. */
export const isRewrapped = (lines: readonly Line[], { columns }: Size): boolean =>
  lines.slice(1).some((line) => widthOf(line) > columns);

/** Every xterm answers, so one that does not is taken for an embedded xterm.js whose replies go nowhere. */
const isXtermJs = ({ identity, row }: Answer, term: string): boolean =>
  identity === XTERM_JS || (identity === null && row === null && term.startsWith("xterm"));

/**
 * How many rows below the frame's top a resize has left the cursor. Most terminals keep it on its line. xterm.js, as in
 * VS Code, first drops the lines that fall off the bottom, then moves the cursor down by every row that wrapping adds.
 */
export function cursorSlip(
  lines: readonly Line[],
  before: Size,
  after: Size,
  answer: Answer,
  term = process.env.TERM ?? "",
): number {
  if (!isXtermJs(answer, term)) return 0;
  const addedFrom = (top: number) =>
    lines
      .slice(1, after.rows - top)
      .reduce((rows, line) => rows + Math.max(0, Math.ceil(widthOf(line) / after.columns) - 1), 0);
  if (after.rows >= before.rows) return addedFrom(0);

  // Which lines were dropped depends on where the frame stood. At the foot of a window that has scrolled, the text
  // moves up and the cursor keeps its row; in one that has not, the cursor moves down.
  const lowestTop = Math.min(before.rows - lines.length, after.rows - 1);
  if (answer.row === null || answer.row === lowestTop) return addedFrom(lowestTop);
  let top = 0;
  while (top < lowestTop && top + addedFrom(top) < answer.row) top++;
  return addedFrom(top);
}
