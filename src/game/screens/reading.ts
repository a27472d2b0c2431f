import { gap, heading, type KeyHint, keyLine, type Page, scrolling } from "../drawing/page.js";
import type { Line } from "../drawing/text.js";
import { type Command, scrolled } from "../keys.js";
import type { Model } from "../model.js";

const rowsInView = ({ size }: Model): number => Math.max(1, size.rows - 2);

/** Where a command scrolls a text that may be longer than the window. */
export const scrolledTo = (model: Model, lines: readonly Line[], top: number, command: Command): number =>
  scrolled(top, command, Math.max(0, lines.length - rowsInView(model)) + 1, rowsInView(model));

export function readingPage(model: Model, title: string, lines: readonly Line[], top: number): Page {
  const rows = rowsInView(model);
  const first = Math.max(0, Math.min(top, lines.length - rows));
  const scroll: KeyHint[] =
    lines.length > rows ? [["arrows", first + rows < lines.length ? "more below" : "scroll"]] : [];
  return {
    above: [heading(title), gap()],
    picture: scrolling(lines.slice(first, first + rows), 0),
    below: [gap(), keyLine([...scroll, ["Esc", "back"], ["q", "quit"]], model.size.columns)],
  };
}
