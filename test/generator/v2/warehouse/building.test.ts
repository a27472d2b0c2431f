import { expect, test } from "vitest";
import { randomFrom } from "../../../../src/generator/v1/random.js";
import { buildingOn } from "../../../../src/generator/v2/warehouse/building/building.js";
import { blemishesOf } from "../../../../src/generator/v2/warehouse/building/looks.js";
import { mannerFor } from "../../../../src/generator/v2/warehouse/building/manner.js";
import { siteFor } from "../../../../src/generator/v2/warehouse/building/site.js";
import { cellAt, cellsIn, mapOf, painted } from "../../../../src/generator/v2/warehouse/grid.js";
import { Sweep } from "../../../../src/generator/v2/warehouse/moving/sweep.js";
import { commissionFor } from "../../../../src/generator/v2/warehouse/plan.js";
import { digestOf } from "../../../support/digest.js";

// A whole warehouse draws on few of the builders' habits and patterns. Hundreds of empty ones pin them all.
test.each([
  ["easy", "105dfe257e0a"],
  ["medium", "a3cb16b4259b"],
  ["hard", "abedf4b1f802"],
  ["expert", "d1737983ac1b"],
])("the empty buildings of %s stay the same", (difficulty, digest) => {
  const random = randomFrom("pinned");
  const sweep = new Sweep();
  const drawn = Array.from({ length: 250 }, (_, index) => {
    const commission = commissionFor({ difficulty }, random);
    const manner = mannerFor(commission, index % 10 === 0, random);
    const site = siteFor(commission, manner, random);
    const building = site && buildingOn(site, sweep);
    return [Object.values(commission), Object.values(manner), site?.goalRoom.floor, building?.floor.join("")];
  });
  expect(digestOf(JSON.stringify([drawn, sweep.work]))).toBe(digest);
});

test.each([
  ["row", (along, across) => cellAt(along, across)],
  ["column", (along, across) => cellAt(across, along)],
])("a wall along a whole %s is a blemish, until it has three doors", (_, at) => {
  const frame = { left: 1, top: 1, right: 9, bottom: 9 };
  const blemishesWith = (doors) => {
    const wall = [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((along) => !doors.includes(along)).map((along) => at(along, 5));
    const floor = painted(mapOf(cellsIn(frame)), wall, 0);
    const everywhere = cellsIn(frame).filter((cell) => floor[cell]);
    // A builder with no taste, and a box on every cell so that none is an open field, leave only the neck to count.
    const site = { frame, manner: { taste: new Proxy({}, { get: () => 0 }) } };
    return blemishesOf(floor, everywhere, { ...site, commission: { floor: everywhere.length, fewestCorners: 0 } });
  };
  expect(blemishesWith([5])).toBeGreaterThan(blemishesWith([2, 8]));
  expect(blemishesWith([2, 8])).toBeGreaterThan(0);
  expect(blemishesWith([2, 5, 8])).toBe(0);
});
