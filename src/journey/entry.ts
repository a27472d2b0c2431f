import { DIRECTION_NAMES, DIRECTIONS } from "../rules/direction.js";
import type { Failure } from "../rules/result.js";
import type { Actor, Watch } from "./actor.js";
import { type Entry, failureAt } from "./outline.js";
import { beside, type Place } from "./place.js";

/** Each kind of entry has all the fields of one of its forms. */
const FORMS: ReadonlyMap<string, readonly (readonly string[])[]> = new Map([
  ["map", [["name", "welcome"]]],
  ["item", [["name"], ["name", "ending"]]],
  [
    "monster",
    [
      ["name", "taunt", "drop", "tutorial"],
      ["name", "taunt", "drop", "switches"],
    ],
  ],
  [
    "villager",
    [
      ["name", "says"],
      ["name", "says", "awaits", "refuses", "aside"],
    ],
  ],
]);

const REPEATABLE = ["says", "ending"];

const VALUES: ReadonlyMap<string, { readonly pattern: RegExp; readonly expected: string }> = new Map([
  ["tutorial", { pattern: /^[1-9]\d{0,2}$/, expected: "a level number from 1" }],
  ["switches", { pattern: /^([1-9]|[12]\d|30)$/, expected: "a number from 1 to 30" }],
  ["awaits", { pattern: /^[1-9]\d* in \S+$/, expected: 'a count and a map, such as "5 in forest"' }],
  ["aside", { pattern: /^(left|up|right|down)$/, expected: "left, up, right or down" }],
]);

const valuesOf = ({ fields }: Entry, key: string): string[] =>
  fields.filter((field) => field.key === key).map((field) => field.value);

export const textOf = (entry: Entry, key: string): string => valuesOf(entry, key)[0] ?? "";

/** What is wrong with an entry's fields, if anything. */
export function entryFault(entry: Entry): Failure | null {
  const forms = FORMS.get(entry.kind);
  if (!forms) return failureAt(entry, `"${entry.kind}" is none of ${[...FORMS.keys()].join(", ")}`);
  const keys = new Set<string>();
  for (const field of entry.fields) {
    const { key, value } = field;
    if (keys.has(key) && !REPEATABLE.includes(key)) return failureAt(field, `"${key}" is given twice`);
    keys.add(key);
    const rule = VALUES.get(key);
    if (rule && !rule.pattern.test(value)) return failureAt(field, `"${key}" must be ${rule.expected}`);
  }
  if (forms.some((form) => form.length === keys.size && form.every((key) => keys.has(key)))) return null;
  const choices = forms.map((form) => form.join(", ")).join("; or ");
  return failureAt(entry, `${entry.kind} ${entry.id} must have exactly these fields: ${choices}`);
}

function watchFrom(entry: Entry, place: Place): Watch | null {
  const direction = DIRECTIONS.find((letter) => DIRECTION_NAMES[letter] === textOf(entry, "aside"));
  if (!direction) return null;
  const [wins, map] = textOf(entry, "awaits").split(" in ");
  return { wins: Number(wins), map, refusal: textOf(entry, "refuses"), aside: beside(place, direction) };
}

/** The actor that a faultless entry describes. */
export function actorFrom(entry: Entry, place: Place): Actor {
  const named = { id: entry.id, name: textOf(entry, "name"), place };
  switch (entry.kind) {
    case "item":
      return { kind: "item", ...named, ending: valuesOf(entry, "ending") };
    case "villager":
      return { kind: "villager", ...named, lines: valuesOf(entry, "says"), watch: watchFrom(entry, place) };
    default: {
      const tutorial = Number(textOf(entry, "tutorial"));
      const puzzle = tutorial ? { tutorial } : { switches: Number(textOf(entry, "switches")) };
      return { kind: "monster", ...named, taunt: textOf(entry, "taunt"), drop: textOf(entry, "drop"), puzzle };
    }
  }
}
