import type { Arrival } from "./messages.js";
import { andThen, type Model, show, stay, type Update } from "./model.js";
import { startPlay } from "./play/update.js";
import { enterJourney } from "./screens/journey.js";
import { startReplay } from "./screens/replay.js";

function enter(model: Model, arrival: Arrival): Update {
  switch (arrival.kind) {
    case "puzzle":
      return startPlay(model, arrival);
    case "replay":
      return startReplay(model, arrival);
    case "journey":
      return enterJourney(model, arrival.journey);
    case "menu":
      return show(model, { ...arrival, index: 0, difficulty: "medium" });
    case "packs":
      return show(model, { ...arrival, index: 0 });
    case "shelf":
      return show(model, { kind: "picker", shelf: arrival.shelf, index: arrival.index, typed: "" });
    case "stats":
      return show(model, { ...arrival, top: 0 });
  }
}

/** Leaves whatever was going on for the screen that was asked for. Only a journey's own puzzle keeps the journey. */
export function arrive(model: Model, arrival: Arrival): Update {
  const inJourney = arrival.kind === "puzzle" && arrival.puzzle.origin.kind === "journey";
  const left = { ...model, loading: null, play: null, journey: inJourney ? model.journey : null };
  return andThen(stay(left, { type: "study", level: null }), (next) => enter(next, arrival));
}
