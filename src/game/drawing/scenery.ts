import type { Sight } from "../../journey/sight.js";
import type { ThemeName } from "../settings.js";
import { type Span, span } from "./text.js";
import { THEMES } from "./themes.js";

/** How each theme draws a journey's map. */
export const SCENERY: Readonly<Record<ThemeName, Readonly<Record<Sight, Span>>>> = {
  color: {
    void: span("  "),
    ground: span("  "),
    path: span("░░", "yellow", "dim"),
    wall: span("██", "dim"),
    tree: span("▲▲", "green"),
    water: span("≈≈", "blue"),
    flower: span("* ", "magenta"),
    gate: span("%%", "black", "bgCyan"),
    herb: span("\\/", "black", "bgGreen"),
    item: span("()", "black", "bgYellow"),
    villager: span("^^", "black", "bgYellow"),
    monster: span("òó", "black", "bgRed"),
    player: THEMES.color.tiles["@"],
  },
  ascii: {
    void: span(" "),
    ground: span(" "),
    path: span(".", "dim"),
    wall: span("#", "dim"),
    tree: span("T", "green"),
    water: span("~", "blue"),
    flower: span('"', "magenta"),
    gate: span("%", "cyan", "bold"),
    herb: span("H", "green", "bold"),
    item: span("!", "yellow", "bold"),
    villager: span("P", "yellow", "bold"),
    monster: span("M", "red", "bold"),
    player: THEMES.ascii.tiles["@"],
  },
  emoji: {
    void: span("  "),
    ground: span("  "),
    path: span("░░", "yellow", "dim"),
    wall: span("🧱"),
    tree: span("🌲"),
    water: span("🟦"),
    flower: span("🌼"),
    gate: span("🚪"),
    herb: span("🌿"),
    item: span("🎁"),
    villager: span("🧑"),
    monster: span("👹"),
    player: THEMES.emoji.tiles["@"],
  },
};

export const mapLegend = (theme: ThemeName): Span[][] =>
  (["monster", "villager", "herb", "item", "gate"] as const).map((sight) => [
    SCENERY[theme][sight],
    span(` ${sight}`, "dim"),
  ]);
