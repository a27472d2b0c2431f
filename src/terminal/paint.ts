import kleur from "kleur";
import type { Ink, Line } from "../game/drawing/text.js";

/** FORCE_COLOR outranks NO_COLOR, as in Node itself; either is ignored when empty. kleur's own rule differs. */
export function wantsColour(env: NodeJS.ProcessEnv, isTerminal: boolean): boolean {
  if (env.FORCE_COLOR) return env.FORCE_COLOR !== "0" && env.FORCE_COLOR !== "false";
  return !env.NO_COLOR && isTerminal && env.TERM !== "dumb";
}

/** Without colour only inverse video is left, which is what marks a box. */
export function paint(line: Line, inColour: boolean): string {
  kleur.enabled = true;
  let painted = "";
  for (let at = 0; at < line.length; ) {
    const { style } = line[at];
    let text = "";
    for (; line[at]?.style === style; at++) text += line[at].text;
    const inks = (text && style ? style.split(" ") : []) as Ink[];
    painted += inks.reduce((inked, ink) => (inColour || ink === "inverse" ? kleur[ink](inked) : inked), text);
  }
  return painted;
}
