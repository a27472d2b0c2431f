import { bestsOf, pushCount } from "../../daily/wins.js";
import { levelFrom } from "../../rules/level.js";
import { grouped } from "../../rules/wording.js";
import { boardPicture } from "../drawing/board-picture.js";
import { follow } from "../drawing/camera.js";
import { block, choice, gap, heading, keyLine, type Page, scrolling } from "../drawing/page.js";
import { type Line, padded, span } from "../drawing/text.js";
import { THEMES } from "../drawing/themes.js";
import { commandFor, type Key, scrolled } from "../keys.js";
import type { Shelf } from "../messages.js";
import { go, type Model, type ScreenOf, show, type Update } from "../model.js";

type Picker = ScreenOf<"picker">;

const listRows = ({ size }: Model): number => Math.max(1, Math.min(18, size.rows - (size.rows > 14 ? 5 : 3)));

export function pickerKey(model: Model, picker: Picker, key: Key): Update {
  const { shelf, index } = picker;
  const count = shelf.collection.entries.length;
  if (/^\d$/.test(key)) {
    const typed = Number(picker.typed + key) <= count ? picker.typed + key : key;
    return show(model, { ...picker, typed, index: Math.min(count, Math.max(1, Number(typed))) - 1 });
  }
  const command = commandFor(key);
  if (command === "back") return go(model, { kind: "menu" });
  if (command === "confirm") return go(model, { kind: "level", source: shelf.source, index });
  return show(model, { ...picker, typed: "", index: scrolled(index, command, count, listRows(model)) });
}

function summary(shelf: Shelf, index: number): string {
  const { problem, author } = shelf.collection.entries[index];
  if (problem) return `Cannot be played: ${problem}`;
  const bests = bestsOf(shelf.solutionsOf(index));
  const state = bests ? `Best: ${pushCount(bests.byPushes)} pushes, ${bests.byMoves.length} moves` : "Not solved";
  return author ? `${state} · by ${author}` : state;
}

function listLine({ shelf, index }: Picker, at: number, columns: number): Line {
  const { entries } = shelf.collection;
  const { title, problem } = entries[at];
  const bests = bestsOf(shelf.solutionsOf(at));
  const mark = problem ? span(" ✗", "red") : span(bests ? ` ✓ ${pushCount(bests.byPushes)}` : "", "green");
  const number = String(at + 1).padStart(String(entries.length).length);
  const label = title === null || title === String(at + 1) ? number : `${number} ${title}`;
  return [...padded(choice(at === index, label), columns - mark.text.length), mark];
}

/** The middle of the board, in the player's theme if it fits and at one column a cell if not. */
function preview({ settings }: Model, rows: readonly string[], columns: number, height: number): Line[] {
  const level = levelFrom(rows);
  if (!level.ok) return [];
  const { board, start } = level.value;
  const theme = THEMES[board.width * THEMES[settings.theme].cellWidth <= columns ? settings.theme : "ascii"];
  const picture = boardPicture(board, start, theme);
  const [wide, high] = [Math.min(board.width, columns), Math.min(board.height, height)];
  const [left, top] = [(board.width - wide) >> 1, (board.height - high) >> 1];
  return Array.from({ length: high }, (_, row) => picture.cells(top + row, left, wide));
}

export function pickerPage(model: Model, picker: Picker): Page {
  const { shelf, index } = picker;
  const { entries } = shelf.collection;
  const { columns } = model.size;
  const height = listRows(model);
  const listColumns = Math.min(32, columns >> 1);
  const top = follow(undefined, height, entries.length, index);
  const board = model.lineMode
    ? []
    : preview(model, entries[index].rows, Math.max(0, columns - listColumns - 2), height);
  const lines = Array.from({ length: model.lineMode ? 0 : height }, (_, row) => [
    ...(top + row < entries.length ? listLine(picker, top + row, listColumns) : padded([], listColumns)),
    ...(board[row] ? [span("  "), ...board[row]] : []),
  ]);
  const keys = keyLine(
    [
      ["Enter", "play"],
      ["arrows", "choose"],
      ["0-9", "go to"],
      ["Esc", "menu"],
      ["q", "quit"],
    ],
    columns,
    2,
  );
  return {
    above: [heading(shelf.title, `${grouped(shelf.solved)} of ${grouped(entries.length)} solved`), gap()],
    picture: scrolling(lines, index - top),
    below: [gap(), block("status", [span(summary(shelf, index))]), keys],
    spoken: `Level ${index + 1}, ${entries[index].title ?? "untitled"}. ${summary(shelf, index)}.`,
  };
}
