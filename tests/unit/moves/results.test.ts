import { expect, test } from "vitest";
import { readLanguage } from "../../../tools/build/language.mjs";
import { resultRules, RESULTS, successEvents } from "../../../src/rules/moves/results";
import { caster, condition, damageOn, given, hurt, move, SURE, use } from "../helpers/moves";
import { fighter } from "../helpers/skirmish";

const gives = condition("prone");
/** Someone for whom every result can do something. */
const target = given(hurt(fighter("B"), 1), gives);

test.each(RESULTS)("%s has a label, and words for each event that it logs", (does) => {
  const { Result, Move } = readLanguage().CROWE;
  const { needs, events } = resultRules(does);
  expect(Result).toHaveProperty(does);
  if (needs) expect(Move.Lacks).toHaveProperty(needs);
  const kinds = events(gives, 1).map(({ kind }) => kind);
  expect(kinds).toEqual([...new Set(kinds)]);
  for (const kind of kinds) expect(Object.keys(Move.Event[kind])).toEqual(["says", "headline", "brief"]);
});

test.each(RESULTS)("a strike of %s wounds and logs what its row says", (does) => {
  const { wounds = false, events } = resultRules(does);
  const known = move("deed", { ...SURE, does, gives, levels: 2 });
  const skirmish = use([caster(known), target], "deed", { roll: 2 });
  const added = Object.entries(skirmish.fighters.B.log).flatMap(([key, event]) => (key in target.log ? [] : event));
  expect(damageOn(skirmish)[0] > 0).toBe(wounds);
  expect(added).toMatchObject([...(wounds ? [{ kind: "wound" }] : []), ...events(gives, 2)]);
});

test.each(RESULTS)("a failed %s leaves nothing", (does) => {
  const known = move("deed", { ...SURE, does, gives });
  const { B } = use([caster(known), target], "deed", { roll: -4 }).fighters;
  expect(B.log).toEqual(target.log);
});

test("a plain weapon gives its condition, and an older card is read by its healing", () => {
  const event = { kind: "condition", condition: gives };
  expect(successEvents(null, gives)).toEqual([event]);
  expect(successEvents({ does: "unrecorded", heals: 2 }, gives)).toEqual([{ kind: "heal", amount: 2 }, event]);
  expect(successEvents({ does: "unrecorded", heals: 0 }, gives)).toEqual([event]);
  expect(successEvents({ does: "unrecorded", heals: 0 }, null)).toEqual([]);
});
