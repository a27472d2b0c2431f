import { type Frame, frameOf } from "./drawing/frame.js";
import { block, heading, keyLine, message, type Page } from "./drawing/page.js";
import { meter } from "./drawing/text.js";
import type { Model } from "./model.js";
import { playPage } from "./play/page.js";
import { helpLines } from "./screens/help.js";
import { journeyPage } from "./screens/journey-page.js";
import { menuPage } from "./screens/menu.js";
import { packsPage } from "./screens/packs.js";
import { pickerPage } from "./screens/picker.js";
import { readingPage } from "./screens/reading.js";
import { replayPage } from "./screens/replay.js";
import { reviewPage } from "./screens/review.js";
import { statsLines } from "./screens/stats.js";

const BLANK: Page = { above: [], below: [] };

function loadingPage({ size }: Model, fraction: number): Page {
  const progress = block("status", meter(fraction, Math.min(30, size.columns)));
  return {
    above: [heading("Making a level…"), progress],
    below: [
      keyLine(
        [
          ["Esc", "cancel"],
          ["q", "quit"],
        ],
        size.columns,
      ),
    ],
  };
}

function screenPage(model: Model, parting: boolean): Page {
  const { screen, play, journey, loading } = model;
  if (loading && loading.fraction !== null && !model.lineMode && !parting) return loadingPage(model, loading.fraction);
  switch (screen.kind) {
    case "blank":
      return BLANK;
    case "play":
      return play ? playPage(model, play, parting) : BLANK;
    case "review":
      return play ? reviewPage(model, play, screen) : BLANK;
    case "journey":
      return journey ? journeyPage(model, journey, parting) : BLANK;
    case "menu":
      return menuPage(model, screen);
    case "packs":
      return packsPage(model, screen);
    case "picker":
      return pickerPage(model, screen);
    case "replay":
      return replayPage(model, screen);
    case "help":
      return readingPage(model, "How to play", helpLines(model), screen.top);
    case "stats":
      return readingPage(
        model,
        "Stats",
        statsLines(screen.stats, model.clock.today, model.size.columns, model.lineMode),
        screen.top,
      );
  }
}

/** The screen with the notice and any alerts put in above its keys. `parting` is for the frame left at exit. */
export function pageOf(model: Model, parting = false): Page {
  const page = screenPage(model, parting);
  const { notice, alerts, size } = model;
  const news = [
    ...alerts.map((alert) => message(alert, size.columns, "red")),
    ...(notice && !parting ? [message(notice, size.columns)] : []),
  ];
  const keysAt = page.below.at(-1)?.rank === "keys" ? -1 : page.below.length;
  return {
    ...page,
    below: page.below.toSpliced(keysAt, 0, ...news),
    clickable: (page.clickable ?? false) && model.settings.mouse,
  };
}

export const view = (model: Model, previous: Frame | null, parting = false): Frame =>
  frameOf(pageOf(model, parting), model.size, previous);
