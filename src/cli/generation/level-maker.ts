import type { Recipe } from "../../game/puzzle.js";
import { type Generated, GeneratorThread } from "./generator-thread.js";

const keyOf = ({ seed, shape }: Recipe): string => JSON.stringify([seed, shape]);

interface Order {
  readonly recipe: Recipe;
  readonly onProgress: (fraction: number) => void;
  readonly deliver: (generated: Generated) => void;
}

/** Makes levels for a game in progress, off the input path: the one the player waits for, then those ahead. */
export class LevelMaker {
  private readonly made = new Map<string, Generated>();
  private ahead: readonly Recipe[] = [];
  private order: Order | null = null;
  private thread: GeneratorThread | null = null;
  private inHand: string | null = null;

  /** Never settles if it is cancelled, or another level is asked for first. */
  make(recipe: Recipe, onProgress: (fraction: number) => void): Promise<Generated> {
    const ready = this.made.get(keyOf(recipe));
    if (ready) return Promise.resolve(ready);
    return new Promise((deliver) => {
      if (this.inHand !== keyOf(recipe)) this.dropWork();
      this.order = { recipe, onProgress, deliver };
      this.work();
    });
  }

  prepare(recipes: readonly Recipe[]): void {
    this.ahead = recipes;
    this.work();
  }

  cancel(): void {
    this.order = null;
    this.ahead = [];
    this.dropWork();
  }

  private dropWork(): void {
    if (this.inHand === null) return;
    this.thread?.stop();
    this.thread = null;
    this.inHand = null;
  }

  private work(): void {
    const recipe = this.order?.recipe ?? this.ahead.find((candidate) => !this.made.has(keyOf(candidate)));
    if (this.inHand !== null || !recipe) return;
    const key = keyOf(recipe);
    this.inHand = key;
    this.thread ??= new GeneratorThread();
    // An order for any other level stops this thread, so whatever order stands is for this one.
    void this.thread
      .generate(recipe, (fraction) => this.order?.onProgress(fraction))
      .then((generated) => {
        this.made.set(key, generated);
        this.order?.deliver(generated);
        this.order = null;
        this.inHand = null;
        this.work();
      });
  }
}
