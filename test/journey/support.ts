import { readdirSync, readFileSync } from "node:fs";
import { advance } from "../../src/journey/journey.js";
import { parseWorld } from "../../src/journey/world.js";
import { unwrap } from "../../src/rules/result.js";

const folder = new URL("../../levels/journey/", import.meta.url);

export const bundled = unwrap(
  parseWorld(readdirSync(folder).map((name) => ({ name, text: readFileSync(new URL(name, folder), "utf8") }))),
);

export const YARD = `map yard
  name: Yard
  welcome: Home.
|@HM.P%| mint toad guard door
|P H# #| gran sage
monster toad
  name: Toad
  taunt: Croak.
  drop: wart
  switches: 3
villager gran
  name: Gran
  says: One.
  says: Two.
villager guard
  name: Guard
  awaits: 1 in yard
  refuses: No.
  aside: down
  says: Yes.`;

const HILL = `map hill
  name: Hill
  welcome: Windy.
|%.!| door prize
item prize
  name: prize
  ending: The end.`;

export const withYard = (text) =>
  parseWorld([
    { name: "a.txt", text },
    { name: "b.txt", text: HILL },
  ]);

export const small = unwrap(withYard(YARD));

export const WON = { type: "won", pushes: 5, par: 5, help: 0 };

/** Sends events; a string is an event's type, or LURD letters to step by. */
export const send = (journey, ...events) =>
  events
    .flatMap((event) => {
      if (typeof event !== "string") return event;
      return /^[lurd]+$/.test(event) ? [...event].map((direction) => ({ type: "step", direction })) : { type: event };
    })
    .reduce(advance, journey);
