// Some branches of a plan take too long to generate in a test, so the plans themselves are pinned.
import { expect, test } from "vitest";
import { randomFrom } from "../../../../src/generator/v1/random.js";
import { drawIdea } from "../../../../src/generator/v2/room/ideas.js";
import { motifFor } from "../../../../src/generator/v2/room/motif.js";
import { roomPlanFor } from "../../../../src/generator/v2/room/plan.js";
import { digestOf } from "../../../support/digest.js";
import { EVERY } from "../../every-shape.js";

test.each([
  ["tier", "06ee5dc70f25"],
  ["number of switches and boxes", "63b04aa0aa0c"],
  ["size", "9344bf69d787"],
  ["effort", "5a3e2ecf2716"],
])("the plan, idea and motifs for every %s stay the same", (flag, pinned) => {
  const random = randomFrom("plans");
  const plans = EVERY[flag].map((shape) => {
    const plan = roomPlanFor(shape, random);
    return [plan, drawIdea(plan, random), motifFor(plan, false, random), motifFor(plan, true, random)];
  });
  expect(digestOf(JSON.stringify(plans))).toBe(pinned);
});

test("at a set depth, more effort buys more work on looks", () => {
  const polishAt = (effort) => roomPlanFor({ effort }, randomFrom("plans")).polish;
  expect(polishAt(3)).toBeGreaterThan(polishAt(2));
  expect(polishAt(2)).toBeGreaterThan(polishAt(1));
});
