import { expect, test } from "vitest";
import { planBlow } from "../../../src/rules/battle/blow";
import { weighBlows } from "../../../src/rules/battle/tactic";
import { numbersOf } from "../../../src/rules/exchange/outcome";
import { attack, entrant, forecast, other, playDeclared } from "../helpers/battle";
import { caster, condition, given, heldBy, hurt, move, SURE, touch, use, venomed, woundsOf } from "../helpers/moves";
import { fighter, RULINGS } from "../helpers/skirmish";

const IMMUNE = { immunities: ["poisoned"] };

test("a venomed weapon wounds the immune, and leaves no poison", () => {
  const struck = (numbers) =>
    playDeclared([entrant("A", attack("b"), venomed()), entrant("b", other(), numbers)]).fighters.b;
  expect(Object.keys(heldBy(struck({ immunities: ["prone"] })))).toEqual(["poisoned"]);
  expect(heldBy(struck(IMMUNE))).toEqual({});
  expect(woundsOf(struck(IMMUNE))).not.toEqual({});
});

test.each([
  move("curse", { ...SURE, does: "condition", gives: condition("poisoned") }),
  touch({ gives: condition("poisoned") }),
])("the move $id gives its condition only to those who are not immune", (known) => {
  const { fighters } = use([caster(known), fighter("b", IMMUNE), fighter("c")], known.id);
  expect([heldBy(fighters.b), heldBy(fighters.c)]).toEqual([{}, { poisoned: 3 }]);
});

test("the usual tactic sees no worth in a condition that its target is immune to", () => {
  const worth = (attacker, numbers) =>
    weighBlows(attacker, "attack", { fighter: fighter("b", numbers), declaration: null }, (blow) =>
      numbersOf(planBlow(blow, RULINGS)),
    )[0].worth;
  expect(worth(fighter("A", venomed()), IMMUNE)).toBe(worth(fighter("A"), {}));
  expect(worth(fighter("A", venomed()), {})).toBeGreaterThan(worth(fighter("A"), {}));
});

test("a forecast tells the immune from others with the same figures", () => {
  const deadly = venomed(condition("poisoned", { damage: 9 }));
  const wins = (own, first, second) =>
    forecast(
      [
        [fighter("A", own), fighter("B", own)],
        [fighter("c", first), fighter("d", second)],
      ],
      300,
    ).wins[0];
  expect(wins(deadly, IMMUNE, IMMUNE)).toBe(wins({}, IMMUNE, IMMUNE));
  expect(wins(deadly, IMMUNE, {})).toBeGreaterThan(wins(deadly, IMMUNE, IMMUNE));
  expect(wins(deadly, IMMUNE, {})).toBeLessThan(wins(deadly, {}, {}));
});

test("a condition that was given before the immunity runs its course", () => {
  const poisoned = given(hurt(fighter("b", IMMUNE), 1), condition("poisoned"));
  expect(heldBy(use([caster(touch()), poisoned], "touch").fighters.b)).toEqual({ poisoned: 3 });
});
