import { oracleAtOnce } from "../../src/analysis/oracle.js";
import { textOf } from "../../src/game/drawing/text.js";
import { modelFor } from "../../src/game/model.js";
import { narrate } from "../../src/game/narrate.js";
import { DEFAULT_SETTINGS } from "../../src/game/settings.js";
import { update } from "../../src/game/update.js";
import { view } from "../../src/game/view.js";
import { positionOf } from "../../src/rules/attempt.js";

export const TODAY = "2026-12-25";
export const SEEDED = { kind: "seed", seed: "hello", shape: {}, difficulty: "easy" };
export const DAILY = { kind: "daily", day: TODAY };

const ARROWS = { l: "left", u: "up", r: "right", d: "down" };

export const puzzleOf = (level, changes = {}) => ({
  level,
  origin: SEEDED,
  title: "Test",
  caption: "",
  note: null,
  par: null,
  rival: null,
  ...changes,
});

/** Stands in for the session: it records wins at once, and leaves every other effect for the test to answer. */
export class Driver {
  effects = [];
  /** What line mode has said, where it is on. */
  said = [];
  clock = { now: Date.UTC(2026, 11, 25, 12), today: TODAY, msUntilTomorrow: 12 * 3_600_000 };

  constructor({ lineMode = false, size = { columns: 120, rows: 50 }, ...settings } = {}) {
    this.model = modelFor({ settings: { ...DEFAULT_SETTINGS, ...settings }, lineMode, size, clock: this.clock });
  }

  send(event) {
    const before = this.model;
    const { model, effects } = update(before, event, this.clock);
    this.model = model;
    this.effects.push(...effects);
    if (model.lineMode) this.said.push(...narrate(before, model, event));
    for (const { type, win } of effects) {
      if (type === "finish" && win)
        this.send({ type: "recorded", win, dailyWins: this.wins.filter((won) => won.daily) });
    }
    return this;
  }

  arrive(arrival) {
    return this.send({ type: "arrived", arrival });
  }

  open(puzzle, { saved = null, wins = [] } = {}) {
    return this.arrive({ kind: "puzzle", puzzle, saved, wins });
  }

  /** Delivers the tablebase; null says that the level is too large for one. */
  study(oracle = oracleAtOnce(this.play.puzzle.level.board)) {
    return this.send({ type: "studied", oracle });
  }

  press(...keys) {
    for (const key of keys) this.send({ type: "key", key });
    return this;
  }

  move(lurd) {
    return this.press(...[...lurd.toLowerCase()].map((letter) => ARROWS[letter]));
  }

  /** Counted from 1, as the game's messages do. */
  click(row, column) {
    return this.send({ type: "click", cell: { row: row - 1, column: column - 1 } });
  }

  wait(seconds) {
    this.clock = { ...this.clock, now: this.clock.now + 1000 * seconds };
    return this;
  }

  asked(type) {
    return this.effects.filter((effect) => effect.type === type);
  }

  get play() {
    return this.model.play;
  }

  get position() {
    return positionOf(this.play.attempt);
  }

  get saved() {
    return this.asked("save-progress").at(-1)?.progress;
  }

  get wins() {
    return this.asked("finish").flatMap(({ win }) => win ?? []);
  }

  get screen() {
    return view(this.model, null).lines.map(textOf).join("\n");
  }
}

/** A level just opened, its tablebase still to come. */
export const opened = (level, options = {}, puzzle = {}) => new Driver(options).open(puzzleOf(level, puzzle));

export const studied = (...parts) => opened(...parts).study();
