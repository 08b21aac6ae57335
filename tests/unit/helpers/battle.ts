// A declared round on plain data.
import { mersenne } from "pure-rand/generator/mersenne";
import { DEFEND } from "../../../src/rules/battle/declaration";
import { forecastFights } from "../../../src/rules/battle/forecast";
import { entrantsById, whyRefused, withoutImpossible } from "../../../src/rules/battle/legality";
import { CardField } from "../../../src/rules/battle/resolve";
import { letRunnersGo } from "../../../src/rules/battle/round";
import { inOrder } from "../../../src/rules/log";
import { dice, fighter, RULINGS, Skirmish } from "./skirmish";

export const attack = (target, rest = {}) => ({ ...DEFEND, action: "attack", target, weaponId: "spear", ...rest });
export const clash = (target, rest = {}) => attack(target, { action: "clash", ...rest });
export const defend = (defense = "best", rest = {}) => ({ ...DEFEND, defense, ...rest });
export const other = () => ({ ...DEFEND, action: "other" });

export const guard = (target) => ({ ...DEFEND, action: "guard", target });
export const flee = () => ({ ...DEFEND, action: "flee" });
export const surrender = () => ({ ...DEFEND, action: "yield" });

/** The code of the reason why the first of these cannot do as they have declared. */
export const refusal = (entrants, slot = 0) => whyRefused(entrants[0], slot, entrantsById(entrants))?.code;

/** Capital letters are on the first side, and small ones on the second. */
export const entrant = (id, declaration = null, numbers = {}) => ({
  id,
  side: /[A-Z]/.test(id[0]) ? 0 : 1,
  fighter: fighter(id, numbers),
  declaration,
});

export const wounded = (one, ...damages) => {
  const skirmish = new Skirmish([one.fighter]);
  for (const damage of damages) skirmish.happens(one.id, "wound", damage);
  return { ...one, fighter: skirmish.fighters[one.id] };
};

function keyOf({ roller, purpose, against }) {
  if (purpose === "instinct") return roller.id;
  return `${roller.id}/${purpose === "defense" ? against.id : roller.id}`;
}

/** `totals` gives dice by "A" for A's Instinct, "A/A" for A's blow and "b/A" for b's defense against it. */
export function playDeclared(entrants, totals = {}, rulings = {}, exchangeId = "card") {
  const skirmish = new Skirmish(
    entrants.map((one) => one.fighter),
    rulings,
  );
  const totalFor = typeof totals === "function" ? totals : (key) => totals[key];
  const diceFor = (roll) => dice(totalFor(keyOf(roll)));
  const referee = { ...skirmish.referee, exchangeId, diceFor };
  const field = new CardField(withoutImpossible(entrants), referee).fight();
  letRunnersGo(field.entrants, field);
  const { play, deeds } = field;
  skirmish.commit(play);
  const blows = inOrder(play.strikes).map(([, strike]) => strike);
  const lines = blows.map(({ attacker, target, state, defense, kind }) => {
    const how = state !== "resolved" ? state : kind === "clash" ? kind : defense;
    return `${attacker.name}>${target.name} ${how}`;
  });
  return Object.assign(skirmish, { blows, lines, deeds, entrants: field.entrants, roundReferee: referee });
}

export function seeded(seed) {
  const generator = mersenne(seed);
  return () => (generator.next() >>> 0) / 2 ** 32;
}

export function forecast(sides, runs = 2000, seed = 1) {
  const fights = forecastFights({ sides, runs, rulings: RULINGS, random: seeded(seed) });
  for (;;) {
    const step = fights.next();
    if (step.done) return step.value;
  }
}
