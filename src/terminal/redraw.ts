import { type Line, type Span, textOf, widthOf } from "../game/drawing/text.js";
import { paint } from "./paint.js";

const CSI = "\x1b[";
const ERASE_RIGHT = `${CSI}K`;

/** From the start of a line. It steps right first, because tmux files a screen erased from its corner as scrollback. */
export const ERASE_BELOW = `${ERASE_RIGHT}${CSI}C${CSI}J\r`;

const moved = (count: number, letter: string): string =>
  count > 0 ? `${CSI}${count === 1 ? "" : count}${letter}` : "";

export const cursorUp = (rows: number): string => moved(rows, "A");
export const cursorDown = (rows: number): string => moved(rows, "B");

/** Characters that every terminal draws one column wide. With any other in a line, its columns are not relied on. */
const ONE_COLUMN_EACH = /^[ -\u00ac\u00ae-\u02ff\u2010-\u2027\u2190-\u2193\u2248\u2500-\u25c7]*$/;

const sameSpan = (one?: Span, other?: Span): boolean => one?.text === other?.text && one?.style === other?.style;

/** What turns one line into another, from its first column; empty if they are the same. */
function rewrite(old: Line | undefined, line: Line, inColour: boolean): string {
  let start = 0;
  while (old && start < line.length && sameSpan(old[start], line[start])) start++;
  if (start === line.length && start === old?.length) return "";
  if (!old || !ONE_COLUMN_EACH.test(textOf(old) + textOf(line))) return ERASE_RIGHT + paint(line, inColour);

  const shrinkage = widthOf(old) - widthOf(line);
  let end = line.length;
  const lag = old.length - line.length;
  while (shrinkage === 0 && end > start && sameSpan(old[end - 1 + lag], line[end - 1])) end--;
  const skipped = moved(widthOf(line.slice(0, start)), "C");
  return skipped + paint(line.slice(start, end), inColour) + (shrinkage > 0 ? ERASE_RIGHT : "");
}

/**
 * The one write that turns the frame on screen into the next. The cursor rests at the frame's top left corner
 * before and after, so the frame can be found again however a resize has rewrapped the lines below it.
 */
export function redraw(old: readonly Line[], lines: readonly Line[], inColour: boolean): string {
  let output = "";
  let row = 0;
  const goTo = (target: number) => {
    // Rows below the old frame may not exist yet: only a line feed scrolls to make them.
    const existing = Math.max(row, Math.min(target, old.length - 1));
    output += cursorDown(existing - row) + "\n".repeat(target - existing);
    row = target;
  };
  lines.forEach((line, at) => {
    const change = rewrite(old[at], line, inColour);
    if (change === "") return;
    goTo(at);
    output += `${change}\r`;
  });
  if (lines.length < old.length) {
    goTo(lines.length);
    output += ERASE_BELOW;
  }
  return output + cursorUp(row);
}
