import { farewell } from "../../game/farewell.js";
import type { Arrival, Destination, Effect, Event } from "../../game/messages.js";
import type { Model } from "../../game/model.js";
import type { Recipe } from "../../game/puzzle.js";
import type { Settings } from "../../game/settings.js";
import { update } from "../../game/update.js";
import { saveJourney } from "../../journey/save.js";
import type { Saves } from "../../storage/saves.js";
import type { Display } from "../../terminal/display.js";
import { readClock } from "../clock.js";
import { LevelMaker } from "../generation/level-maker.js";
import { Refusal } from "../refusal.js";
import { Autosave } from "./autosave.js";
import { CoachThreads } from "./coach-threads.js";
import { reach } from "./destinations.js";
import { mustWait } from "./pacing.js";

const UNNOTICED_WAIT_MS = 200;
const QUIT: Event = { type: "key", key: "ctrl-c" };

/** Runs the game: feeds events to `update`, shows the model, and carries out the effects. */
export class Session {
  private readonly autosave = new Autosave();
  private readonly maker = new LevelMaker();
  private readonly events: Event[] = [];
  /** What the player did while the game could not yet take it. */
  private held: Event[] = [];
  private heldFrom = 0;
  private isRunning = false;
  private isOver = false;
  private coach: CoachThreads | undefined;
  private going: Destination | null = null;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private model: Model,
    private readonly display: Display,
    private readonly saves: Saves,
    private readonly onQuit: () => void,
  ) {}

  /** `changes` are the settings that flags asked for, to be remembered. */
  start(arrival: Arrival, changes: Partial<Settings>): void {
    this.display.open({
      event: (event) => this.hear(event),
      end: () => this.hear({ type: "key", key: "q" }),
      suspending: () => {
        this.dispatch({ type: "suspended" });
        this.autosave.flush();
      },
    });
    this.dispatch({ type: "arrived", arrival });
    if (Object.keys(changes).length > 0) this.perform({ type: "save-settings", settings: changes });
  }

  quit(): void {
    this.dispatch(QUIT);
  }

  /** For a crash: keeps what can be kept, without going through the game. */
  abandon(): void {
    this.display.restore();
    this.autosave.flush();
  }

  dispatch(event: Event): void {
    this.events.push(event);
    this.run();
  }

  private hear(event: Event): void {
    const isUrgent = event.type === "key" ? event.key === "ctrl-c" : ["resized", "woken"].includes(event.type);
    (isUrgent ? this.events : this.held).push(event);
    this.run();
  }

  private nextEvent(): Event | undefined {
    if (this.isOver) return undefined;
    if (this.events.length > 0) return this.events.shift();
    const next = this.held[this.heldFrom];
    if (!next) [this.held, this.heldFrom] = [[], 0];
    if (!next || mustWait(this.model, next, this.display.isScripted, this.timer !== undefined)) return undefined;
    this.heldFrom++;
    return next;
  }

  private run(): void {
    if (this.isRunning) return;
    this.isRunning = true;
    for (let event = this.nextEvent(); event; event = this.nextEvent()) {
      const before = this.model;
      const { model, effects } = update(before, event, readClock());
      this.model = model;
      this.display.show(before, model, event);
      for (const effect of effects) this.perform(effect);
    }
    this.isRunning = false;
  }

  private perform(effect: Effect): void {
    const { saves, autosave } = this;
    switch (effect.type) {
      case "go":
        void this.go(effect.destination);
        break;
      case "stop-going":
        this.going = null;
        this.maker.cancel();
        break;
      case "prepare":
        this.maker.prepare(effect.recipes);
        break;
      case "study":
        this.coach?.stop();
        this.coach = effect.level ? new CoachThreads(effect.level, (finding) => this.dispatch(finding)) : undefined;
        break;
      case "probe":
        this.coach?.probe(effect.position);
        break;
      case "search":
        void this.coach?.startSearch(effect.position);
        break;
      case "stop-searching":
        this.coach?.stopSearch();
        break;
      case "save-progress":
        autosave.soon("progress", () => saves.saveProgress(effect.progress));
        break;
      case "save-journey":
        autosave.soon("journey", () => saves.saveJourney(effect.journey.seed, saveJourney(effect.journey)));
        break;
      case "save-settings":
        autosave.soon(String(Object.keys(effect.settings)), () => saves.changeSettings(effect.settings));
        break;
      case "finish": {
        const { puzzle, win } = effect;
        autosave.flush();
        saves.finish(puzzle, win);
        if (win) this.dispatch({ type: "recorded", win, dailyWins: win.daily ? saves.dailyWins() : [] });
        break;
      }
      case "copy":
        this.display.copy(effect.text);
        break;
      case "timer":
        clearTimeout(this.timer);
        this.timer = setTimeout(() => this.tick(), this.display.isScripted ? 0 : effect.ms);
        break;
      case "quit":
        this.end();
    }
  }

  private tick(): void {
    this.timer = undefined;
    this.dispatch({ type: "tick" });
  }

  private async go(destination: Destination): Promise<void> {
    this.autosave.flush();
    this.going = destination;
    let fraction = 0;
    const ticker = setInterval(() => {
      if (this.going === destination) this.dispatch({ type: "loading", fraction });
      else clearInterval(ticker);
    }, UNNOTICED_WAIT_MS);
    const onProgress = (reached: number) => {
      fraction = reached;
    };
    const means = {
      saves: this.saves,
      today: this.model.clock.today,
      make: (recipe: Recipe) => this.maker.make(recipe, onProgress),
    };
    const event = await reach(destination, means).then(
      (arrival): Event => ({ type: "arrived", arrival }),
      (error): Event => {
        if (!(error instanceof Refusal)) throw error;
        return { type: "refused", problem: error.message };
      },
    );
    if (this.going !== destination) return;
    this.going = null;
    this.dispatch(event);
  }

  private end(): void {
    this.autosave.flush();
    // The last save may have raised an alert, which belongs in the last frame.
    for (const event of this.events.splice(0)) {
      const before = this.model;
      this.model = update(before, event, before.clock).model;
      this.display.show(before, this.model, event);
    }
    this.display.close(this.model, farewell(this.model));
    this.coach?.stop();
    this.maker.cancel();
    this.isOver = true;
    this.onQuit();
  }
}
