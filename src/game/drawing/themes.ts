import type { Direction } from "../../rules/direction.js";
import type { Glyph } from "../../rules/level.js";
import type { ThemeName } from "../settings.js";
import { type Ink, type Span, span } from "./text.js";

/** Something to point out in a cell: the box to blame, a box in hand, where it can go, or which way. */
export interface Mark {
  readonly kind: "blamed" | "chosen" | "reach" | Direction;
  readonly colour: Ink;
}

export interface Theme {
  readonly cellWidth: number;
  readonly tiles: Readonly<Record<Glyph, Span>>;
  marked(glyph: Glyph, mark: Mark): Span;
}

const color: Theme = {
  cellWidth: 2,
  tiles: {
    "#": span("██", "blue"),
    " ": span("  "),
    ".": span("<>", "red", "bold"),
    $: span("[]", "black", "bgYellow"),
    "*": span("◄►", "black", "bgGreen"),
    "@": span("••", "white", "bold", "bgMagenta"),
    "+": span("«»", "white", "bold", "bgMagenta"),
  },
  marked(glyph, { kind, colour }) {
    if (kind === "reach")
      return glyph === " " ? span("··", colour, "bold") : span(color.tiles[glyph].text, colour, "inverse");
    const text = { blamed: "><", chosen: "{}", l: "←←", u: "↑↑", r: "→→", d: "↓↓" }[kind];
    return span(text, colour, kind === "blamed" || kind === "chosen" ? "inverse" : "bold");
  },
};

const ascii: Theme = {
  cellWidth: 1,
  tiles: {
    "#": span("#", "blue"),
    " ": span(" "),
    ".": span(".", "red", "bold"),
    $: span("$", "yellow", "bold"),
    "*": span("*", "green", "bold"),
    "@": span("@", "magenta", "bold"),
    "+": span("+", "magenta", "bold"),
  },
  // The characters stay XSB, so what is on screen can always be copied as a level.
  marked: (glyph, { colour }) => span(glyph, colour, "inverse"),
};

const emoji: Theme = {
  cellWidth: 2,
  tiles: {
    "#": span("🧱"),
    " ": span("  "),
    ".": span("🎯"),
    $: span("📦"),
    "*": span("✅"),
    "@": span("🙂"),
    "+": span("😎"),
  },
  marked(glyph, { kind, colour }) {
    if (kind === "reach")
      return glyph === " " ? span("··", colour, "bold") : span(emoji.tiles[glyph].text, colour, "inverse");
    return span({ blamed: "💥", chosen: "🎁", l: "👈", u: "👆", r: "👉", d: "👇" }[kind]);
  },
};

export const THEMES: Readonly<Record<ThemeName, Theme>> = { color, ascii, emoji };

export function legend({ tiles }: Theme): Span[][] {
  const names = { "@": "you", $: "box", ".": "goal", "*": "box on goal", "+": "you on goal" };
  return Object.entries(names).map(([glyph, name]) => [tiles[glyph as Glyph], span(` ${name}`, "dim")]);
}
