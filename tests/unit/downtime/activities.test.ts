import { expect, test } from "vitest";
import { readLanguage } from "../../../tools/build/language.mjs";
import {
  ACTIVITIES,
  activityRules,
  defaultActivity,
  isAssisting,
  isCrafting,
  recoveryOf,
} from "../../../src/rules/downtime/activities";

const having = (field) => ACTIVITIES.filter((activity) => activityRules(activity)[field]);

test("each activity has the words that its row calls for", () => {
  const { Activity, Did, Note, TraitOf, ByDefault } = readLanguage().CROWE.Downtime;
  expect(Object.keys(Activity)).toEqual(ACTIVITIES);
  expect(Object.keys(Did)).toEqual(expect.arrayContaining(ACTIVITIES));
  expect(Object.keys(Note)).toEqual(having("hasNote"));
  expect(Object.keys(TraitOf)).toEqual(having("hasTrait"));
  expect(Object.keys(ByDefault)).toEqual([false, true].map(defaultActivity));
});

test("a search has a trait to roll", () => {
  expect(having("hasTrait")).toEqual(expect.arrayContaining(having("searches")));
});

test("only crafting and assisting work on a project", () => {
  const plans = [...ACTIVITIES, "none", "dead"].map((activity) => ({ activity }));
  expect(plans.filter(isCrafting)).toEqual([{ activity: "craft" }]);
  expect(plans.filter(isAssisting)).toEqual([{ activity: "assist" }]);
});

test("whoever has chosen nothing assists where needed, or else takes a rest that anyone can", () => {
  expect(isAssisting({ activity: defaultActivity(true) })).toBe(true);
  expect(activityRules(defaultActivity(false)).rests).toBe(true);
  expect(having("isStrenuous")).not.toContain(defaultActivity(false));
});

test.each(ACTIVITIES)("%s heals as its row says", (activity) => {
  const { kind } = recoveryOf({ marks: [{ level: 0 }], dead: false }, activity, 1);
  expect(kind).toBe(activityRules(activity).rests ? "heal" : "care");
});
