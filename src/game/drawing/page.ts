import { type Ink, type Line, row, span, wrap } from "./text.js";

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export interface Place {
  readonly column: number;
  readonly row: number;
}

/** A grid of cells, which the camera may show only part of. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  /** Terminal columns a cell. */
  readonly cellWidth: number;
  /** What the camera keeps in view, the most important last. */
  readonly focus: readonly Place[];
  cells(row: number, firstColumn: number, count: number): Line;
}

/** What a short window gives up, in this order. The picture is cropped once the spare lines are gone. */
export const RANKS = ["spacing", "spare", "note", "title", "share", "keys", "status", "message"] as const;

export interface Block {
  readonly rank: (typeof RANKS)[number];
  readonly lines: readonly Line[];
}

/** A screen before it is fitted to the window. */
export interface Page {
  readonly above: readonly Block[];
  readonly picture?: Picture;
  readonly below: readonly Block[];
  /** Whether clicks mean anything here. Elsewhere the mouse is left to select text. */
  readonly clickable?: boolean;
  /** For line mode: what to say about the choice in hand, in place of the lines that changed. */
  readonly spoken?: string;
}

export const block = (rank: Block["rank"], ...lines: Line[]): Block => ({ rank, lines });

export const gap = (): Block => block("spacing", []);

export const message = (text: string, columns: number, ...inks: Ink[]): Block =>
  block("message", ...wrap(text, columns, ...inks));

export const heading = (title: string, caption = ""): Block =>
  block("title", [span(title, "bold"), span(caption && ` · ${caption}`, "dim")]);

export type KeyHint = readonly [key: string, does: string];

/** The keys of a screen on one line. The last `always` of them are kept however narrow the window. */
export function keyLine(hints: readonly KeyHint[], columns: number, always = 1): Block {
  const items = hints.map(([key, does]) => [span(key, "bold"), span(` ${does}`, "dim")]);
  const tail = items.slice(-always);
  for (let kept = items.length - always; kept > 0; kept--) {
    const shown = [...items.slice(0, kept), ...tail];
    const line = row(shown, "  ", columns);
    if (line.at(-1) === tail.at(-1)?.at(-1)) return block("keys", line);
  }
  return block("keys", row(tail, "  ", columns));
}

/** Lines that scroll like a picture one cell wide. */
export const scrolling = (lines: readonly Line[], focusRow: number): Picture => ({
  width: 1,
  height: lines.length,
  cellWidth: 1,
  focus: [{ column: 0, row: focusRow }],
  cells: (at) => lines[at],
});

/** One line of a list to choose from. */
export const choice = (isChosen: boolean, label: string, detail: Line = []): Line => [
  isChosen ? span(`> ${label}`, "cyan", "bold") : span(`  ${label}`),
  ...detail,
];
