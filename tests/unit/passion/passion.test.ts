import { expect, test } from "vitest";
import { changeStrike } from "../../../src/rules/exchange/exchange";
import { outcomeOf } from "../../../src/rules/exchange/outcome";
import { withWound } from "../../../src/rules/exchange/resolve";
import { DEFAULT_TRACK, softenedDamage } from "../../../src/rules/health/wounds";
import { raisedResult, withoutVainPassion, withPassion, withPassionKept } from "../../../src/rules/passion/blows";
import { effectOfWound, refundEffects } from "../../../src/rules/passion/points";
import { fighter, Skirmish } from "../helpers/skirmish";

const SOFTEN = { use: "soften", name: "Pride", key: "point" };
const RAISE = { ...SOFTEN, use: "raise" };

const duel = () => new Skirmish([fighter("Ann"), fighter("Bo")]);
const blow = (roll) => duel().attack("Ann", "Bo", { roll }).defend("dodge").strikes.s0;

test("a softened wound is one level lighter, however far past Near Death it went", () => {
  expect([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 30].map(softenedDamage)).toEqual([0, 0, 0, 2, 2, 4, 4, 6, 6, 8, 8]);
});

test("a raise can turn a miss into a wound, and a wound into a miss", () => {
  expect(raisedResult(blow(-1), "attacker")).toMatchObject({ hit: true, wound: "hurt" });
  expect(raisedResult(blow(0), "target")).toMatchObject({ hit: false, wound: null });
});

test("there is no raise for a side that did not roll, or once the GM has set the damage", () => {
  expect(raisedResult(duel().attack("Ann", "Bo").defend("none").strikes.s0, "target")).toBeNull();
  expect(raisedResult({ ...blow(0), gmDamage: 5 }, "attacker")).toBeNull();
});

test("a module hears of the whole wound, and the point softens what it leaves", () => {
  const fight = duel();
  const referee = { ...fight.referee, beforeWound: (_uuid, damage) => damage * 2 };
  const softened = withWound(withPassion(blow(0), "target", SOFTEN), referee);
  expect([softened.moduleDamage, outcomeOf(softened).wound]).toEqual([6, "hurt"]);
});

test("softening the first blow of a First Strike gives its victim their strike back", () => {
  const fight = duel().attack("Ann", "Bo", { kind: "firstStrike", roll: 2 }).accept().defend("reflex");
  expect([fight.conditionOf("Bo"), fight.strikes.s0back.state]).toEqual(["incapacitated", "felled"]);
  fight.commit(changeStrike(fight.strikes, "s0", withPassion(fight.strikes.s0, "target", SOFTEN), fight.referee));
  expect([fight.conditionOf("Bo"), fight.strikes.s0back.state]).toEqual(["veryHurt", "waiting"]);
});

test("a wound is judged by where it lands, after overflow and on a minion", () => {
  const { Ann } = duel().happens("Ann", "wound", 3).happens("Ann", "wound", 5).fighters;
  expect(effectOfWound(Ann, "new", 3)).toEqual({ level: "incapacitated", fells: true });
  expect(effectOfWound(Ann, "new", 0)).toEqual({ level: null, fells: false });
  const minion = fighter("Imp", { track: { ...DEFAULT_TRACK, minion: true } });
  expect([3, 7].map((damage) => effectOfWound(minion, "new", damage).level)).toEqual(["defeated", "defeated"]);
});

test("a point stays with its own fighter in a replay, and lapses with its blow or its wound", () => {
  const spent = withPassion(blow(0), "target", SOFTEN);
  const guarded = { ...blow(0), target: { ...spent.target, uuid: "Guard", passion: undefined } };
  expect(
    [withPassionKept(blow(1), spent), withPassionKept(guarded, spent)].map(({ target }) => target.passion),
  ).toEqual([SOFTEN, undefined]);
  expect(withoutVainPassion(spent)).toBe(spent);
  for (const vain of [{ ...spent, wound: "undone" }, withPassion(blow(-1), "target", SOFTEN)])
    expect(withoutVainPassion(vain).target.passion).toBeUndefined();
  const cancelled = withoutVainPassion({ ...withPassion(blow(0), "attacker", RAISE), state: "cancelled" });
  expect(cancelled.attacker).toEqual(blow(0).attacker);
});

test("a point that has lapsed is given back once", () => {
  const { Ann } = duel().happens("Ann", "spend", 7).fighters;
  const [[key, event]] = Object.entries(Ann.log);
  const spender = { uuid: "Ann", passion: { ...RAISE, key } };
  expect(refundEffects([spender], [{ uuid: "Ann" }], () => Ann)).toMatchObject([
    { to: { kind: "spend", undone: true } },
  ]);
  expect(refundEffects([spender], [spender], () => Ann)).toEqual([]);
  expect(refundEffects([spender], [], () => ({ ...Ann, log: { [key]: { ...event, undone: true } } }))).toEqual([]);
});
