import { expect, test } from "vitest";
import { endingFor, leadingFight } from "../../../src/rules/battle/time";

const [old, recent, played] = [
  { id: "old", isActive: false, began: 1 },
  { id: "recent", isActive: false, began: 3 },
  { id: "played", isActive: true, began: 2 },
];

test("the fight being played is the active one, or else the newest", () => {
  expect(leadingFight([old, recent, played])).toBe(played);
  expect(leadingFight([old, recent])).toBe(recent);
  expect(leadingFight([])).toBeUndefined();
});

test("only the fight being played ends anything for someone listed in several", () => {
  expect(endingFor("played", [old, played], { fight: "" })).toEqual({ round: true, endurance: true });
  expect(endingFor("old", [old, played], { fight: "" })).toEqual({ round: false, endurance: false });
});

test("Will and Passion keep the time of the fight in which they were called on, while it lasts", () => {
  expect(endingFor("played", [old, played], { fight: "old" })).toEqual({ round: true, endurance: false });
  expect(endingFor("old", [old, played], { fight: "old" })).toEqual({ round: false, endurance: true });
  expect(endingFor("played", [played], { fight: "old" })).toEqual({ round: true, endurance: true });
});
