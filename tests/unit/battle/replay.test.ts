import fc from "fast-check";
import { expect, test } from "vitest";
import { withoutImpossible } from "../../../src/rules/battle/legality";
import { changedStrikes, replayRound, withReplayedEvents } from "../../../src/rules/battle/replay";
import { CardField } from "../../../src/rules/battle/resolve";
import { rollsOfRound } from "../../../src/rules/battle/round-rolls";
import { refereeAfter, takeStep } from "../../../src/rules/exchange/exchange";
import { outcomeOf } from "../../../src/rules/exchange/outcome";
import { inOrder } from "../../../src/rules/log";
import { attack, clash, defend, entrant, flee, guard, playDeclared, seeded, surrender } from "../helpers/battle";
import { venomed } from "../helpers/moves";
import { dice, GM } from "../helpers/skirmish";

/** Takes a step on one blow, and plays the round again. */
function overrule(entrants, round, id, name, details = null) {
  const { strikes } = takeStep(
    round.strikes,
    { ids: [id], name, details, player: GM },
    refereeAfter(round.referee, round),
  );
  const field = replayRound(withoutImpossible(entrants), round.roundReferee, { ...round.strikes, ...strikes }, [id]);
  const changed = changedStrikes(round.strikes, field.play.strikes);
  Object.assign(round, field.play);
  return { field, changed };
}

const summary = (strikes) =>
  inOrder(strikes).map(([id, strike]) => {
    const harm = strike.wound === "applied" ? outcomeOf(strike).finalDamage : 0;
    return `${id} ${strike.attacker.name}>${strike.target.name} ${strike.state} ${harm}`;
  });

const duel = [entrant("A", attack("b")), entrant("b", attack("A")), entrant("C", attack("b"))];
const totals = { A: 2, b: 1, "A/A": 3, "b/b": 1 };

test("a blow that no longer fells lets the later ones fall, on the dice that they always had", () => {
  const round = playDeclared(duel, totals);
  expect(summary(round.strikes)).toEqual(["s0 A>b resolved 8", "s1 b>A felled 0", "s2 C>b needless 0"]);
  expect(rollsOfRound(duel)).toHaveLength(9);
  overrule(duel, round, "s0", "adjust", { finalDamage: 3 });
  expect(summary(round.strikes)).toEqual(["s0 A>b resolved 3", "s1 b>A resolved 5", "s2 C>b resolved 5"]);
  overrule(duel, round, "s0", "cancelled");
  expect(summary(round.strikes)).toEqual(["s0 A>b cancelled 0", "s1 b>A resolved 6", "s2 C>b resolved 5"]);
});

test("the GM's rulings on later blows stand, and a blow that nothing changed is not played again", () => {
  const round = playDeclared(duel, { ...totals, "A/A": -3 });
  overrule(duel, round, "s1", "adjust", { attack: 2 });
  overrule(duel, round, "s2", "undo");
  expect(Object.keys(overrule(duel, round, "s0", "adjust", { finalDamage: 1 }).changed)).toEqual(["s0"]);
  overrule(duel, round, "s0", "adjust", { finalDamage: 3 });
  expect(summary(round.strikes)).toEqual(["s0 A>b resolved 3", "s1 b>A resolved 7", "s2 C>b resolved 0"]);
  expect(round.strikes.s1.notes.map(({ key }) => key)).toEqual(["attack"]);
});

test("two blows become one Clash again when neither fighter has fallen", () => {
  const entrants = [entrant("A", attack("b")), entrant("b", clash("C")), entrant("C", clash("b"))];
  const round = playDeclared(entrants, { A: 1, "A/A": 3 });
  const { changed } = overrule(entrants, round, "s0", "undo");
  expect([changed.s1.kind, changed.s2.state]).toEqual(["clash", "void"]);
});

test("a replay comes to what the round would have, had the change been there from the start", () => {
  const ids = ["A", "B", "C", "d", "e", "f"];
  const choice = fc.tuple(fc.nat(9), fc.nat(2), fc.nat(3));
  const entrantOf = ([action, aim, build], index) => {
    const [foe, ally] = index < 3 ? [ids[3 + aim], ids[aim]] : [ids[aim], ids[3 + aim]];
    const others = [clash(foe), defend(), guard(ally), flee(), surrender()];
    const one = entrant(
      ids[index],
      others[action] ?? attack(foe),
      [{}, { troop: 3 }, venomed(), { actions: 2 }][build],
    );
    return { ...one, further: [attack(foe)] };
  };
  let differing = 0;
  const property = fc.property(
    fc.array(choice, { minLength: 6, maxLength: 6 }),
    fc.nat(),
    fc.nat(9),
    (choices, seed, finalDamage) => {
      const entrants = withoutImpossible(
        choices.map(entrantOf).map((one) => (one.fighter.actions > 1 ? one : { ...one, further: [] })),
      );
      const [random, thrown] = [seeded(seed), {}];
      const { referee } = playDeclared(entrants);
      const onDice = { ...referee, diceFor: ({ key }) => (thrown[key] ??= dice(Math.floor(random() * 7) - 3)) };
      const first = new CardField(entrants, onDice).fight();
      const hits = inOrder(first.play.strikes).filter(
        ([, strike]) => strike.state === "resolved" && outcomeOf(strike).hit,
      );
      fc.pre(hits.length > 0);
      const [id, { order }] = hits[seed % hits.length];
      const round = { ...first.play, referee, roundReferee: onDice };
      const { field, changed } = overrule(entrants, round, id, "adjust", { finalDamage });
      const beforeStrike = (strike) => (strike.order === order ? { ...strike, gmDamage: finalDamage } : strike);
      const fresh = new CardField(entrants, { ...onDice, beforeStrike }).fight();
      const ends = (one) => [
        summary(one.play.strikes),
        one.deeds,
        one.entrants.map(({ fighter }) => [fighter.health.wounds, fighter.lasting.conditions]),
      ];
      expect(ends(field)).toEqual(ends(fresh));
      differing += Number(Object.keys(changed).length > 1);
    },
  );
  fc.assert(property, { seed: 29, numRuns: 200 });
  expect(differing).toBeGreaterThan(40);
});

test("a replay's events take their round's place in a log, before whatever has happened since", () => {
  const event = (order, revision = 1) => ({ kind: "wound", order, revision, undone: false });
  const log = { old: event(1), "card-s1": event(2), "card-s2": event(3), since: event(4) };
  const replayed = { old: event(1), "card-s0": event(2), "card-s2": event(3), "card-s3": event(4) };
  const round = { first: 2, isOwn: (key) => key.startsWith("card-"), isUndoneByHand: () => true };
  const merged = withReplayedEvents(log, replayed, round);
  expect(inOrder(merged).flatMap(([key, { undone }]) => (undone ? [] : key))).toEqual([
    "old",
    "card-s0",
    "card-s2",
    "card-s3",
    "since",
  ]);
  expect(merged["card-s2"]).toBe(log["card-s2"]);
});
