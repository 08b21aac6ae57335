// Moves and conditions on plain data.
import { HARMLESS, SHIPPED } from "../../../src/rules/conditions/condition";
import { harmAtRoundEnd } from "../../../src/rules/conditions/harm";
import { placed } from "../../../src/rules/conditions/log";
import { asMove } from "../../../src/rules/exchange/draft";
import { openExchange } from "../../../src/rules/exchange/exchange";
import { weaponOrMove, withLog } from "../../../src/rules/exchange/fighter";
import { usesLeft } from "../../../src/rules/exchange/moves";
import { outcomeOf } from "../../../src/rules/exchange/outcome";
import { fighter, GM, Skirmish, trait } from "./skirmish";

export const DAY = 86_400;

/** A shipped condition, or one that does nothing but what `rules` says. */
export const condition = (id, rules = {}) => ({ ...(SHIPPED[id] ?? HARMLESS), id, name: id, img: "", ...rules });

/** Rolled at Good against a foe's defense, for damage, and free, unless told otherwise. */
export const move = (id, { level = 1, stats, gives = null, cost, ...rules } = {}) => ({
  id,
  name: id,
  skill: trait(id, level),
  stats: { ...fighter("").bareHands.stats, ...stats },
  gives,
  move: {
    img: "",
    aim: "foe",
    against: "defense",
    againstTrait: "",
    difficulty: 0,
    does: "damage",
    manoeuvre: 0,
    levels: 1,
    words: "",
    cost: { passion: 0, scratches: 0, motes: 0, ...cost },
    uses: 0,
    per: "fight",
    reach: 1,
    windUp: false,
    ...rules,
  },
});

/** The numbers of someone who has these moves and seven Passion Points. */
export const knowing = (...moves) => ({ moves, passion: { max: 7, committed: 0 } });

/** The numbers of someone whose usual spear gives a condition. */
export const venomed = (gives = condition("poisoned")) => ({ weapons: [{ ...fighter("").weapons[0], gives }] });

export const written = (one, events) => withLog(one, { ...one.log, ...placed(one, events) });

const nextKey = ({ log }) => `e${Object.keys(log).length}`;

export const after = (one, ...events) => events.reduce((now, event) => written(now, { [nextKey(now)]: event }), one);

export const given = (one, terms, time = 0) => after(one, { kind: "condition", condition: terms, time });

export const hurt = (one, ...amounts) => after(one, ...amounts.map((amount) => ({ kind: "wound", amount })));

export const afterRounds = (one, count = 1) =>
  count ? afterRounds(after(written(one, harmAtRoundEnd(one, nextKey(one))), { kind: "round" }), count - 1) : one;

/** What is left of each condition, by its id. */
export const heldBy = ({ lasting }) =>
  Object.fromEntries(lasting.conditions.map(({ terms, left }) => [terms.id, left]));

/** The levels at which someone has wounds, with how many. */
export const woundsOf = ({ health }) => Object.fromEntries(Object.entries(health.wounds).filter(([, count]) => count));

export const SURE = { against: "difficulty", difficulty: 0 };
export const touch = (rules) => move("touch", { ...SURE, aim: "ally", does: "heal", ...rules });
export const ward = (rules) =>
  move("ward", { ...SURE, aim: "self", does: "condition", gives: condition("warded"), ...rules });
export const breath = (rules) =>
  move("breath", { stats: { delivery: "ranged" }, against: "trait", againstTrait: "Dodge", manoeuvre: 3, ...rules });

export const caster = (known, numbers) => fighter("A", { ...knowing(known), ...numbers });
export const damageOn = ({ strikes }) => Object.values(strikes).map((strike) => outcomeOf(strike).finalDamage);
export const pointsOf = ({ health }) => Math.min(7, health.pointsHeld);
export const left = (one) => usesLeft(one, one.moves[0]);

let cards = 0;

/** Opens a new card, on which the first of `fighters` uses a move, by default on all the others. */
export function use(fighters, id, { on, roll = 0, unasked = [], rulings, player = GM, ...choices } = {}) {
  const skirmish = Object.assign(new Skirmish(fighters, rulings), { unasked });
  skirmish.referee.exchangeId = `card${cards++}`;
  const [attacker, ...others] = fighters;
  const targets = on?.map((name) => skirmish.fighters[name]) ?? others;
  const assault = asMove({ attacker, weapon: weaponOrMove(attacker, id), targets, choices });
  return skirmish.commit(openExchange([assault], player, skirmish.loaded({ roll }))).settle();
}
