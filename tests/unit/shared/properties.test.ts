import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { defenseOdds, expectedDamage, foldHealth, resolveStrike, strikeOdds } from "../../../src/rules";
import { EVENT_KINDS } from "../../../src/rules/health/health";
import { DEFAULT_TRACK, WOUNDS } from "../../../src/rules/health/wounds";

const holds = (arbitraries, check, numRuns = 300) =>
  fc.assert(fc.property(...arbitraries, check), { seed: 1066, numRuns });
const between = (min, max) => fc.integer({ min, max });
const sum = (values) => values.reduce((total, value) => total + value, 0);

const strikes = fc.record({
  attack: between(-5, 7),
  defense: fc.constantFrom("dodge", "parry", "reflex", "none"),
  defenseResult: between(-5, 7),
  delivery: fc.constantFrom("melee", "thrown", "ranged"),
  difficulty: fc.option(between(-3, 4), { nil: undefined }),
  attackerBody: between(-3, 5),
  weapon: between(0, 5),
  defenderBody: between(-3, 5),
  armour: between(0, 5),
});
const damage = (strike, changes) => resolveStrike({ ...strike, ...changes }).finalDamage;

describe("any strike", () => {
  test.each(["armour", "defenderBody", "defenseResult"])("never hurts more for a higher %s", (field) => {
    holds([strikes, between(1, 4)], (strike, more) => {
      expect(damage(strike, { [field]: strike[field] + more })).toBeLessThanOrEqual(damage(strike));
    });
  });

  test.each(["attack", "attackerBody", "weapon"])("never hurts less for a higher %s", (field) => {
    holds([strikes, between(1, 4)], (strike, more) => {
      expect(damage(strike, { [field]: strike[field] + more })).toBeGreaterThanOrEqual(damage(strike));
    });
  });

  test("is never negated by a reflex, nor made worse by one", () => {
    holds([strikes], (strike) => {
      const [reflex, none] = ["reflex", "none"].map((defense) => resolveStrike({ ...strike, defense }));
      expect(reflex.hit).toBe(none.hit);
      expect(reflex.finalDamage > 0).toBe(none.finalDamage > 0);
      expect(reflex.finalDamage).toBeLessThanOrEqual(none.finalDamage);
    });
  });
});

describe("odds", () => {
  const FACES = [-1, 0, 1];
  const THROWS = FACES.flatMap((a) => FACES.flatMap((b) => FACES.flatMap((c) => FACES.map((d) => a + b + c + d))));
  const FAIR_BLOW = { attack: 0, delivery: "melee", attackerBody: 0, weapon: 2, defenderBody: 0, armour: 0 };

  /** The rules of one strike, written a second time without the resolver. Null is a miss. */
  function byHand({ defense, delivery, difficulty, attackerBody, weapon, defenderBody, armour }, attack, against) {
    if (attack < (difficulty ?? (delivery === "melee" ? -2 : 0))) return null;
    const body = delivery === "ranged" ? 0 : Math.max(attackerBody, 0);
    const at = (degree) => Math.max(0, body + Math.max(degree, 0) + weapon - Math.max(defenderBody, 0) - armour);
    const unresisted = at(attack + 2);
    if (defense === "none") return unresisted;
    if (defense === "reflex") return Math.min(unresisted, Math.max(1, at(attack - against)));
    return attack > against ? at(attack - against) : null;
  }

  const LEAST_DAMAGE = { nearDeath: 9, incapacitated: 7, veryHurt: 5, hurt: 3, scratch: 1, none: 0 };
  const outcomeOf = (dealt) =>
    dealt === null ? "miss" : Object.keys(LEAST_DAMAGE).find((outcome) => dealt >= LEAST_DAMAGE[outcome]);

  test("add up to 1", () => {
    holds([strikes], (strike) => void expect(sum(Object.values(strikeOdds(strike)))).toBeCloseTo(1, 12));
  });

  test("agree with a count of all 81 × 81 falls of the dice", () => {
    const agrees = (strike) => {
      const falls = THROWS.flatMap((mine) =>
        THROWS.map((theirs) => byHand(strike, strike.attack + mine, strike.defenseResult + theirs)),
      );
      const counts = Object.fromEntries(["miss", "none", ...WOUNDS].map((outcome) => [outcome, 0]));
      for (const dealt of falls) counts[outcomeOf(dealt)]++;
      const odds = strikeOdds(strike);
      for (const [outcome, count] of Object.entries(counts)) expect(odds[outcome]).toBeCloseTo(count / 6561, 12);
      expect(expectedDamage(strike)).toBeCloseTo(sum(falls) / 6561, 12);
    };
    holds([strikes], agrees, 100);
  });

  test("of a Fair blow that nobody resists follow the one roll", () => {
    // The dice show −4 or −3: a miss. Otherwise the damage is the dice + 4.
    const ways = { miss: 5, none: 0, scratch: 10, hurt: 35, veryHurt: 26, incapacitated: 5, nearDeath: 0 };
    const odds = strikeOdds({ ...FAIR_BLOW, defense: "none" });
    for (const [outcome, count] of Object.entries(ways)) expect(odds[outcome]).toBeCloseTo(count / 81, 12);
  });

  test("against a fixed difficulty roll only the attacker's dice", () => {
    expect(strikeOdds({ ...FAIR_BLOW, defense: "difficulty", defenseResult: 1 }).miss).toBeCloseTo(50 / 81, 12);
  });

  test("of being felled count the overflow from wounds already held", () => {
    const strike = { ...FAIR_BLOW, defense: "none" };
    const veryHurt = { kind: "wound", order: 1, amount: 5, subject: "", undone: false };
    const [fresh, wounded] = [{}, { veryHurt }].map((events) =>
      defenseOdds({ strike, health: foldHealth({ events }) }),
    );
    expect(fresh.unhurt).toBeCloseTo(5 / 81, 12);
    expect(fresh.felled).toBeCloseTo(5 / 81, 12);
    expect(wounded.felled).toBeCloseTo(31 / 81, 12);
  });

  test("name impossible input", () => {
    expect(() => strikeOdds({ ...FAIR_BLOW, defense: "dodge" })).toThrow(/defenseResult/);
    expect(() => strikeOdds({ ...FAIR_BLOW, defense: "none", attack: "1" })).toThrow(/attack/);
    expect(() => strikeOdds({ ...FAIR_BLOW, defense: "none", armour: NaN })).toThrow(/armour/);
  });
});

describe("any log of wounds", () => {
  const events = fc.record({
    kind: fc.oneof(fc.constant("wound"), fc.constantFrom(...EVENT_KINDS)),
    amount: between(1, 9),
    subject: between(0, 5).map((index) => `e${index}`),
    order: between(0, 12),
    undone: fc.constant(false),
  });
  const logs = fc.array(events, { minLength: 1, maxLength: 14 }).map((list) => list.map((one, at) => [`e${at}`, one]));
  const tracks = fc.record({
    boxes: fc.constant(DEFAULT_TRACK.boxes),
    woundsPerBox: between(1, 3),
    minion: fc.boolean(),
  });
  const fold = (entries, track) => foldHealth({ events: Object.fromEntries(entries), track });

  test("is the same with an event undone as if it had never happened", () => {
    holds([logs, tracks, fc.nat()], (log, track, pick) => {
      const index = pick % log.length;
      const [id, event] = log[index];
      expect(fold(log.with(index, [id, { ...event, undone: true }]), track)).toEqual(
        fold(log.toSpliced(index, 1), track),
      );
    });
  });

  test("reads the same on every client, whichever event arrived first", () => {
    holds([logs, tracks], (log, track) => void expect(fold(log.toReversed(), track)).toEqual(fold(log, track)));
  });

  test("never holds more wounds than the boxes have room for", () => {
    holds([logs, tracks], (log, track) => {
      const { scratch, ...graver } = fold(log, track).wounds;
      expect(scratch).toBeLessThanOrEqual(3);
      expect(Math.max(...Object.values(graver))).toBeLessThanOrEqual(track.woundsPerBox);
    });
  });

  test("marks the same boxes in whatever order the blows land", () => {
    const blows = (amounts) => amounts.map((amount, order) => [`e${order}`, { kind: "wound", amount, order }]);
    holds([fc.array(between(1, 10), { maxLength: 9 }), tracks], (amounts, track) => {
      expect(fold(blows(amounts.toReversed()), track).wounds).toEqual(fold(blows(amounts), track).wounds);
    });
  });
});
