import * as v from "valibot";
import { isDay } from "../../daily/calendar.js";
import { checkName } from "../../formats/challenge/sender.js";
import type { Progress, Puzzle } from "../../game/puzzle.js";
import { COACHES, type Settings, THEME_NAMES } from "../../game/settings.js";
import { IDEAS, type Idea } from "../../generator/idea.js";
import { DIFFICULTIES, STYLES } from "../../generator/recipe.js";
import { checkSeed } from "../../generator/seed.js";
import type { SavedJourney } from "../../journey/save.js";
import { FIGURES } from "../../practice/figure.js";
import { checkAddress } from "../../records/message.js";
import { MARK_SETS } from "../../records/share.js";
import type { Win } from "../../records/wins.js";
import { type Attempt, positionOf, resumeAttempt } from "../../rules/attempt.js";
import { movesSoFar } from "../../rules/history.js";
import { levelFrom } from "../../rules/level.js";
import { replay } from "../../rules/lurd.js";
import { isSolved } from "../../rules/position.js";
import { failure, type Result, success } from "../../rules/result.js";
import type { Check } from "./files.js";
import { canonical, type Fields, isFields } from "./unknown-fields.js";

// What each kind of save holds in format 1; docs/saves.md describes the same.

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const day = v.pipe(v.string(), v.check(isDay));
export const lurd = v.pipe(v.string(), v.regex(/^[lurdLURD]+$/));
const flag = v.optional(count);
export const seed = v.pipe(
  v.string(),
  v.check((text) => checkSeed(text).ok),
);

/** Text that its check would keep as it is. */
const checkedText = (check: (text: string) => Result<string>) =>
  v.pipe(
    v.string(),
    v.check((text) => {
      const checked = check(text);
      return checked.ok && checked.value === text;
    }),
  );
export const playerName = checkedText(checkName);
export const sender = v.object({ name: playerName, help: count, undos: count, seconds: count });

export const shape = v.object({
  style: v.optional(v.picklist(STYLES)),
  difficulty: v.optional(v.picklist(DIFFICULTIES)),
  width: flag,
  height: flag,
  boxes: flag,
  switches: flag,
  effort: flag,
  generator: flag,
});

export const idea = v.nullable(v.picklist(Object.keys(IDEAS) as Idea[]));
export const card = v.object({ key: v.string(), rating: count, idea, figure: v.picklist(FIGURES) });

const origin = v.variant("kind", [
  v.object({
    kind: v.literal("seed"),
    seed,
    difficulty: v.picklist(DIFFICULTIES),
    shape,
    card: v.optional(card),
  }),
  v.object({ kind: v.literal("daily"), day }),
  v.object({
    kind: v.literal("collection"),
    source: v.string(),
    legend: v.optional(v.string()),
    index: count,
    isLast: v.optional(v.boolean()),
  }),
  v.object({ kind: v.literal("challenge") }),
  v.object({ kind: v.literal("journey"), seed, monster: v.string() }),
]);

const game = {
  board: v.array(v.string()),
  par: v.nullable(count),
  journal: v.string(),
  playedMs: count,
  startedOn: day,
};

export function checker<T>(schema: v.GenericSchema<unknown, T>): Check<T> {
  const check = (data: unknown) => {
    const checked = v.safeParse(schema, data);
    return checked.success
      ? success(checked.output)
      : failure(`its ${v.getDotPath(checked.issues[0]) ?? "content"} is wrong`);
  };
  return Object.assign(check, { understood: (data: unknown) => v.safeParse(schema, data).output });
}

/** A check followed by a further one, of what the first has let through. */
export function andCheck<T, U>(first: Check<T>, next: (value: T) => Result<U>): Check<U> {
  const check = (data: unknown) => {
    const checked = first(data);
    return checked.ok ? next(checked.value) : checked;
  };
  return Object.assign(check, { understood: first.understood });
}

/** The fields that their schemas accept. */
const soundFields = (fields: object, schemaOf: (name: string) => v.GenericSchema | undefined) =>
  Object.fromEntries(
    Object.entries(fields).flatMap(([name, value]) => {
      const checked = v.safeParse(schemaOf(name) ?? v.never(), value);
      return checked.success ? [[name, checked.output]] : [];
    }),
  );

const anyFields = v.custom<Fields>(isFields);

/** `chosenAt` says when each was last changed, which settles it between two devices. */
type SavedSettings = Partial<Settings> & { readonly chosenAt?: Readonly<Record<string, number>> };

const SETTINGS: Partial<Record<string, v.GenericSchema>> = {
  theme: v.nullable(v.picklist(THEME_NAMES)),
  coach: v.picklist(COACHES),
  mouse: v.boolean(),
  animation: v.boolean(),
  deadSquares: v.boolean(),
  name: v.nullable(playerName),
  url: checkedText(checkAddress),
  marks: v.picklist(MARK_SETS),
  backupOfferedAt: v.nullable(count),
  keys: v.pipe(
    anyFields,
    v.transform((keys) => soundFields(keys, () => v.array(v.string()))),
  ),
  chosenAt: v.record(v.string(), count),
} satisfies Record<keyof SavedSettings, v.GenericSchema>;

/** People edit this file, so a bad value costs only itself. */
export const checkSettings = checker<SavedSettings>(
  v.pipe(
    anyFields,
    v.transform((stored) =>
      soundFields(stored, (name) => (Object.hasOwn(SETTINGS, name) ? SETTINGS[name] : undefined)),
    ),
  ),
);

/** Also names the settings whose values are passed over. */
export const checkSettingsAloud = (tell: (name: string) => void): Check<SavedSettings> =>
  Object.assign(
    (data: unknown) => {
      const [stored, sound] = [data, checkSettings.understood(data)] as Fields[];
      for (const name of Object.keys(SETTINGS)) if (canonical(stored[name]) !== canonical(sound[name])) tell(name);
      return checkSettings(data);
    },
    { understood: checkSettings.understood },
  );

export interface Recent {
  /** Unfinished levels by board id, the latest first. */
  readonly levels: readonly string[];
  /** The seed of the latest journey. */
  readonly journey: string | null;
}

export const recentFields = { journey: v.nullable(seed), changedAt: v.optional(count) };

export const checkRecent = checker<Recent>(
  v.object({ ...recentFields, levels: v.array(v.pipe(v.string(), v.hexadecimal())) }),
);

export const checkJourney = checker<SavedJourney>(
  v.object({
    map: v.string(),
    column: count,
    row: count,
    gathered: v.array(v.string()),
    wins: v.record(v.string(), v.object({ pushes: count, par: count, help: count })),
    pops: v.record(v.string(), count),
  }),
);

export const checkWin = checker<Win>(
  v.object({
    ...game,
    solution: lurd,
    parMoves: v.optional(count),
    target: v.optional(count),
    wonAt: count,
    daily: v.nullable(day),
  }),
);

/** A win is named by its moves, so different wins never meet. A daily's result has a twin among the dailies. */
export function winFiles({ board, solution, daily }: Win, idOf: (text: string) => string): string[] {
  const id = idOf(`${daily ?? ""} ${solution}`);
  return [...(daily ? [`dailies/${daily}-${id}`] : []), `wins/${idOf(board.join("\n"))}/${id}`];
}

/** One device's part in a game. A reverse game has no clock. */
const sitting = v.object({ journal: v.string(), startedOn: v.optional(day), playedMs: v.optional(count) });
export const joining = v.object({ parts: v.pipe(v.array(sitting), v.nonEmpty()), past: v.array(sitting) });

export type Sitting = v.InferOutput<typeof sitting>;
export type Joining = v.InferOutput<typeof joining>;

export function attemptIn(saved: Pick<Win, "board" | "journal">): Result<Attempt> {
  const level = levelFrom(saved.board);
  return level.ok ? resumeAttempt(level.value, saved.journal) : level;
}

/** Adds to a check that the save holds the board whose id ends `path`. */
export const ofItsBoard = <T extends Pick<Win, "board">>(
  path: string,
  check: Check<T>,
  boardId: (rows: readonly string[]) => string,
): Check<T> =>
  andCheck(check, (saved) =>
    path.endsWith(`/${boardId(saved.board)}`) ? success(saved) : failure("it holds another board"),
  );

/** The help that a saved game took; more than any other if it does not fit its board. */
export function helpIn(saved: Pick<Win, "board" | "journal">): number {
  const attempt = attemptIn(saved);
  return attempt.ok ? attempt.value.help : Number.MAX_SAFE_INTEGER;
}

/** A win that is about to be replayed or graded must also fit its board. */
export const checkPlayableWin = andCheck(checkWin, (win) => {
  const attempt = attemptIn(win);
  if (!attempt.ok) return attempt;
  const isWon = isSolved(positionOf(attempt.value)) && movesSoFar(attempt.value.history) === win.solution;
  return isWon ? success(win) : failure("its moves are not its win");
});

export const progress = v.object({
  ...game,
  origin,
  title: v.string(),
  caption: v.string(),
  note: v.nullable(v.string()),
  rival: v.nullable(lurd),
  target: v.optional(lurd),
  idea: v.optional(v.string()),
  sender: v.nullish(sender),
});

export type SavedProgress = v.InferOutput<typeof progress>;

/** Checks the fields alone. Playing the journal again, which takes long for a long game, is left to `resumed`. */
export const checkProgress = checker(progress);

export function resumed({ board, journal, startedOn, playedMs, ...about }: SavedProgress): Result<Progress> {
  const attempt = attemptIn({ board, journal });
  if (!attempt.ok) return attempt;
  const { level } = attempt.value;
  if (about.target && !isSolved(replay(level.board, level.start, about.target).position)) {
    return failure("its target does not fit its board");
  }
  if (about.rival && !isSolved(replay(level.board, level.start, about.rival).position)) {
    return failure("its challenge does not fit its board");
  }
  return success({ puzzle: { level, ...about }, attempt: attempt.value, startedOn, playedMs });
}

export const savedPuzzle = ({ level, news, ...about }: Puzzle): object => ({ board: level.rows, ...about });

export function savedProgress({ puzzle, attempt, startedOn, playedMs }: Progress): object {
  return { ...savedPuzzle(puzzle), startedOn, playedMs, journal: attempt.journal };
}
