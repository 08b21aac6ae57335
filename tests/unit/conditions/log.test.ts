import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { foldLasting } from "../../../src/rules/conditions/lasting";
import { logOfToken, placed, refolded, startEvent } from "../../../src/rules/conditions/log";
import { foldHealth } from "../../../src/rules/health/health";
import { DEFAULT_TRACK } from "../../../src/rules/health/wounds";
import { inOrder } from "../../../src/rules/log";
import { after, condition, given, heldBy, hurt, woundsOf } from "../helpers/moves";
import { fighter } from "../helpers/skirmish";

describe("a start event", () => {
  const CONDITIONS = [condition("bleeding"), condition("prone"), condition("fever", { span: "days", length: 3 })];
  const someMark = ({ health: { marks } }, n) => marks[n % marks.length]?.id ?? "";
  const someHeld = ({ lasting: { conditions } }, n) => conditions[n % conditions.length];
  /** Each gives an event's details, from its bearer and a number. */
  const EVENTS = {
    wound: (_one, n) => ({ amount: n }),
    defeat: (_one, n) => ({ amount: n }),
    clear: (one, n) => ({ subject: someMark(one, n) }),
    death: (one, n) => ({ subject: one.health.marks.at(-1)?.id ?? "", amount: Number(n > 6) }),
    heal: (_one, n) => ({ amount: n % 3, subject: n > 5 ? "healer" : "" }),
    tend: () => ({ subject: "healer" }),
    passion: () => ({ amount: 7, subject: "fight" }),
    spend: () => ({ amount: 7 }),
    award: (_one, n) => ({ amount: n % 3 }),
    will: (_one, n) => ({ amount: n % 2, subject: "fight" }),
    condition: (_one, n) => ({ condition: CONDITIONS[n % 3], time: n }),
    cure: (one, n) => ({ subject: someHeld(one, n)?.terms.id ?? "" }),
    shake: (one, n) => ({ subject: someHeld(one, n)?.terms.id ?? "", amount: n % 2 }),
    days: (one, n) => ({ subject: someHeld(one, n)?.key ?? "", amount: n % 4 }),
    use: (_one, n) => ({ subject: `move${n % 2}` }),
    ...Object.fromEntries(["care", "round", "break", "dawn", "track"].map((kind) => [kind, () => ({})])),
  };
  const track = fc
    .record({ woundsPerBox: fc.constantFrom(1, 2), minion: fc.constantFrom(false, false, false, true) })
    .map((scale) => ({ ...DEFAULT_TRACK, ...scale }));
  const happening = fc.record({
    kind: fc.constantFrom(...Object.keys(EVENTS), ...Array(6).fill("wound")),
    n: fc.integer({ min: 1, max: 9 }),
    undone: fc.constantFrom(false, false, false, false, true),
    newTrack: fc.oneof({ weight: 9, arbitrary: fc.constant(null) }, track),
  });

  function live(one, { kind, n, undone, newTrack }) {
    const reshaped = newTrack ? refolded({ ...one, health: { track: newTrack } }, one.log) : one;
    // As the GM's tab does when wounds drop into new boxes.
    const now = reshaped.health.hasNewTrack ? after(reshaped, { kind: "track" }) : reshaped;
    return after(now, { kind, undone, ...EVENTS[kind](now, n) });
  }

  /** Where a wound fell is kept only while it is marked. */
  function stateOf(log, today) {
    const health = foldHealth({ events: log, track: today });
    return { ...health, landings: health.marks.map(({ id }) => health.landings[id]), ...foldLasting(log) };
  }

  function folded(log, count, today) {
    const events = inOrder(log);
    const next = events.slice(count).find(([, { undone, track }]) => !undone && track)?.[1];
    const start = startEvent(Object.fromEntries(events.slice(0, count)), next?.track ?? today);
    return { start, ...Object.fromEntries(events.slice(count)) };
  }

  test("in place of any beginning of a log changes neither health nor what lasts, and nor does a second", () => {
    const story = fc.array(happening, { minLength: 1, maxLength: 25, size: "max" });
    const property = fc.property(story, fc.nat(25), (happenings, again) => {
      const { log, health } = happenings.reduce(live, fighter("A"));
      const whole = stateOf(log, health.track);
      for (let count = 1; count <= happenings.length; count++) {
        const once = folded(log, count, health.track);
        expect(stateOf(once, health.track)).toEqual(whole);
        expect(stateOf(folded(once, again + 1, health.track), health.track)).toEqual(whole);
      }
    });
    fc.assert(property, { seed: 18, numRuns: 300 });
  });
});

describe("an unlinked token's log", () => {
  const ill = given(hurt(fighter("A"), 3), condition("bleeding"));
  const base = after(ill, { kind: "wound", amount: 1, subject: "e1" }, { kind: "use", subject: "breath" });
  const tokenWith = (own) => refolded(base, logOfToken({ ...base.log, ...placed(base, own) }, base.log));

  test("shows its base actor's wounds, but not its conditions, their harm or its uses", () => {
    const token = tokenWith({});
    expect([woundsOf(token), heldBy(token), token.lasting.uses]).toEqual([{ hurt: 1 }, {}, {}]);
  });

  test("keeps all of its own, even under a key that the base actor has too", () => {
    const token = tokenWith({
      e1: { kind: "condition", condition: condition("prone"), onToken: true },
      own: { kind: "use", subject: "stamp" },
    });
    expect([heldBy(token), Object.keys(token.lasting.uses)]).toEqual([{ prone: null }, ["stamp"]]);
  });

  test("does not count its base actor's rounds against its own conditions", () => {
    const own = placed(fighter("A"), { own: { kind: "condition", condition: condition("bleeding") } });
    const { log } = after(hurt(fighter("A"), 1), { kind: "round" });
    expect(heldBy({ lasting: foldLasting(logOfToken({ ...log, ...own }, log)) })).toEqual({ bleeding: 4 });
  });
});
