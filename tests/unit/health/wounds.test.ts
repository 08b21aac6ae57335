import { describe, expect, test } from "vitest";
import { foldHealth, foreseeWound, healingLevels } from "../../../src/rules";
import { DEFAULT_PASSION_POINTS, DEFAULT_WILL_DIFFICULTY, REST_LEVELS } from "../../../src/rules/health/health";
import { DEFAULT_TRACK, vitality } from "../../../src/rules/health/wounds";

const event = (kind, amount = 0, subject = "") => ({ kind, amount, subject, undone: false });
const [SCRATCH, HURT, VERY_HURT, INCAPACITATED, NEAR_DEATH] = [1, 3, 5, 7, 9].map((damage) => event("wound", damage));
const [PASSION, ROUND, BREAK] = [event("passion", 7), event("round"), event("break")];
const undone = (one) => ({ ...one, undone: true });

const trackWith = ({ boxes, ...rest }) => ({ ...DEFAULT_TRACK, ...rest, boxes: { ...DEFAULT_TRACK.boxes, ...boxes } });
/** The events are keyed e0, e1 and so on. */
const on = (track, ...log) =>
  foldHealth({ track, events: Object.fromEntries(log.map((one, order) => [`e${order}`, { ...one, order }])) });
const after = (...log) => on(undefined, ...log);
/** Wounds marked, from Scratch to Near Death. */
const marked = ({ wounds }) => Object.values(wounds).join(" ");

describe("wound boxes", () => {
  test("start empty", () => {
    expect(after().wounds).toEqual({ scratch: 0, hurt: 0, veryHurt: 0, incapacitated: 0, nearDeath: 0 });
    expect(after()).toMatchObject({ condition: null, penalty: 0, out: false, dead: false });
  });

  test("hold three Scratches, and the fourth is Hurt", () => {
    expect(marked(after(SCRATCH, SCRATCH, SCRATCH))).toBe("3 0 0 0 0");
    expect(marked(after(SCRATCH, SCRATCH, SCRATCH, SCRATCH))).toBe("3 1 0 0 0");
  });

  test("overflow to the next level with room", () => {
    expect(marked(after(HURT, VERY_HURT, HURT))).toBe("0 1 1 1 0");
    expect(marked(on(trackWith({ boxes: { hurt: 2 } }), HURT, HURT, HURT))).toBe("0 2 1 0 0");
  });

  test("are not marked by no damage", () => {
    expect(marked(after(event("wound", 0)))).toBe("0 0 0 0 0");
  });

  test("kill when a wound passes Near Death", () => {
    expect(after(NEAR_DEATH, SCRATCH).dead).toBe(false);
    expect(after(NEAR_DEATH, NEAR_DEATH).dead).toBe(true);
    expect(after(INCAPACITATED, NEAR_DEATH, INCAPACITATED).dead).toBe(true);
  });

  test("leave death at Near Death to the GM", () => {
    expect(after(event("wound", 30))).toMatchObject({ condition: "nearDeath", out: true, dead: false });
    expect(after(NEAR_DEATH, event("death", 0, "e0")).dead).toBe(true);
    expect(after(undone(NEAR_DEATH), event("death", 0, "e0")).dead).toBe(false);
  });

  test("let an overflowed wound drop back when an earlier one is undone", () => {
    expect(marked(after(undone(HURT), HURT))).toBe("0 1 0 0 0");
  });

  test("can be cleared one at a time, and the others stay put", () => {
    expect(marked(after(HURT, HURT, event("clear", 0, "e0")))).toBe("0 0 1 0 0");
  });

  test("foresee an overflow", () => {
    expect(foreseeWound({ health: after(HURT), wound: "hurt" })).toEqual({ level: 2, fells: false });
    expect(foreseeWound({ health: after(HURT, VERY_HURT), wound: "hurt" })).toEqual({ level: 3, fells: true });
  });

  test("shorten the token's bar most for a grave wound", () => {
    const bars = [after(), after(SCRATCH), after(HURT), after(NEAR_DEATH)].map((one) => vitality(one.track, one.marks));
    expect(bars).toEqual([7, 6, 3, 0].map((value) => ({ value, max: 7 })));
  });

  test.each([-1, NaN, 1.5])("refuse a wound of %s", (damage) => {
    expect(() => after(event("wound", damage))).toThrow(/finalDamage/);
  });
});

describe("the effect of wounds", () => {
  test.each([
    ["three Scratches", [SCRATCH, SCRATCH, SCRATCH], 0],
    ["Hurt", [HURT], -1],
    ["Very Hurt", [VERY_HURT], -2],
    ["Very Hurt and Hurt", [VERY_HURT, HURT], -2],
  ])("%s is a penalty", (_, log, penalty) => {
    expect(after(...log)).toMatchObject({ penalty, out: false });
  });

  test("Incapacitated is out, whatever Passion was spent", () => {
    expect(after(INCAPACITATED, PASSION).out).toBe(true);
  });

  test("a decisive Clash wounds, and defeats until a break", () => {
    expect(after(event("defeat", 3), ROUND)).toMatchObject({ condition: "hurt", out: true });
    expect(after(event("defeat", 0)).out).toBe(true);
    expect(after(event("defeat", 3), BREAK)).toMatchObject({ condition: "hurt", out: false });
  });
});

describe("scale", () => {
  const giant = trackWith({ boxes: { scratch: 5 }, woundsPerBox: 2 });

  test("extra Scratch boxes take one wound each", () => {
    expect(marked(on(giant, ...Array(6).fill(SCRATCH)))).toBe("5 1 0 0 0");
  });

  test.each([
    ["one Hurt", [HURT], "scratch", 0, false],
    ["two Hurt", [HURT, HURT], "hurt", -1, false],
    ["three Hurt", [HURT, HURT, HURT], "hurt", -1, false],
    ["four Hurt", [HURT, HURT, HURT, HURT], "veryHurt", -2, false],
    ["one Incapacitated", [INCAPACITATED], "veryHurt", -2, false],
    ["two Incapacitated", [INCAPACITATED, INCAPACITATED], "incapacitated", -2, true],
    ["one Near Death", [NEAR_DEATH], "incapacitated", -2, true],
  ])("a part-filled box acts as the level below: %s", (_, log, condition, penalty, out) => {
    expect(on(giant, ...log)).toMatchObject({ condition, penalty, out });
  });

  test("it takes a third Near Death to kill", () => {
    expect(on(giant, NEAR_DEATH, NEAR_DEATH).dead).toBe(false);
    expect(on(giant, NEAR_DEATH, NEAR_DEATH, NEAR_DEATH).dead).toBe(true);
  });

  test("a minion is defeated by any Hurt, even one that overflowed", () => {
    const minion = trackWith({ minion: true });
    expect(on(minion, SCRATCH, SCRATCH, SCRATCH).out).toBe(false);
    expect(on(minion, SCRATCH, SCRATCH, SCRATCH, SCRATCH).out).toBe(true);
    expect(on(minion, HURT)).toMatchObject({ out: true, dead: false });
  });
});

describe("a Passion Point", () => {
  test("lifts the penalty from round to round, until a break", () => {
    expect(after(VERY_HURT, PASSION, ROUND, ROUND, ROUND)).toMatchObject({ penalty: 0, rawPenalty: -2 });
    expect(after(VERY_HURT, PASSION, BREAK).penalty).toBe(-2);
  });

  test("is ended by a wound of another level, even a lesser one", () => {
    expect(after(HURT, PASSION, SCRATCH).penalty).toBe(-1);
    expect(after(HURT, PASSION, VERY_HURT).penalty).toBe(-2);
  });

  test("compares the wound as dealt with the worst held when it was spent", () => {
    expect(after(HURT, PASSION, HURT)).toMatchObject({ condition: "veryHurt", penalty: 0 });
    expect(after(...Array(4).fill(SCRATCH), PASSION, SCRATCH).penalty).toBe(-2);
  });

  test("outlasts a blow that did no damage, and a wound that was undone", () => {
    expect(after(HURT, PASSION, event("wound", 0), undone(VERY_HURT)).penalty).toBe(0);
  });

  test("comes out of seven, and the GM awards it back", () => {
    expect(DEFAULT_PASSION_POINTS).toBe(7);
    expect(after(HURT, PASSION, event("spend", 7)).pointsHeld).toBe(5);
    expect(after(HURT, PASSION, event("spend", 7), event("award", 1)).pointsHeld).toBe(6);
  });

  test("spent on something else lifts no penalty", () => {
    expect(after(HURT, event("spend", 7)).penalty).toBe(-1);
  });
});

describe("a Will roll", () => {
  const [SUCCESS, FAILURE] = [event("will", 1), event("will", 0)];

  test("is against Good", () => {
    expect(DEFAULT_WILL_DIFFICULTY).toBe(1);
  });

  test("lifts the penalty for this round and the next", () => {
    expect(after(HURT, SUCCESS).penalty).toBe(0);
    expect(after(HURT, SUCCESS, ROUND, VERY_HURT).penalty).toBe(0);
    expect(after(HURT, SUCCESS, ROUND, ROUND).penalty).toBe(-1);
    expect(after(HURT, SUCCESS, BREAK).penalty).toBe(-1);
  });

  test("that fails uses up the round's one try, and no earlier success", () => {
    expect(after(HURT, FAILURE)).toMatchObject({ penalty: -1, willRolled: true });
    expect(after(HURT, FAILURE, ROUND).willRolled).toBe(false);
    expect(after(HURT, SUCCESS, ROUND, FAILURE).penalty).toBe(0);
  });
});

describe("healing", () => {
  const heal = (levels) => event("heal", levels);

  test("care clears only Scratches", () => {
    expect(marked(after(SCRATCH, SCRATCH, HURT, event("care")))).toBe("0 1 0 0 0");
  });

  test("Good, Great and Superb are one, two and three levels, and rest is one", () => {
    expect([-2, 0, 1, 2, 3, 5].map((result) => healingLevels({ result }))).toEqual([0, 0, 1, 2, 3, 3]);
    expect(REST_LEVELS).toBe(1);
  });

  test("Fudge's own example: two Hurt and a Very Hurt, after a Good roll, leave one Hurt", () => {
    const good = heal(healingLevels({ result: 1 }));
    expect(marked(on(trackWith({ boxes: { hurt: 2 } }), HURT, HURT, VERY_HURT, good))).toBe("0 1 0 0 0");
  });

  test.each([
    [1, "0 1 1 1 0"],
    [2, "0 1 1 0 0"],
    [3, "0 1 0 0 0"],
  ])("%i levels on a full track leave %s", (levels, left) => {
    expect(marked(after(SCRATCH, HURT, VERY_HURT, INCAPACITATED, NEAR_DEATH, heal(levels)))).toBe(left);
  });

  test("does not raise the dead", () => {
    expect(after(NEAR_DEATH, NEAR_DEATH, heal(3), event("care")).dead).toBe(true);
    expect(after(NEAR_DEATH, event("death", 0, "e0"), heal(3)).dead).toBe(true);
  });
});

describe("a change in the number of boxes", () => {
  const marking = (track, ...log) => log.map((one) => ({ ...one, track }));
  const usual = (...log) => marking(DEFAULT_TRACK, ...log);
  const oneScratch = trackWith({ boxes: { scratch: 1 } });
  const twoHurt = trackWith({ boxes: { hurt: 2 } });

  test("does not count Scratches that were unmarked", () => {
    const unmarked = [0, 1, 2].map((index) => event("clear", 0, `e${index}`));
    expect(on(oneScratch, ...usual(SCRATCH, SCRATCH, SCRATCH, HURT), ...unmarked).condition).toBe("hurt");
  });

  test("leaves a row over-full, and only a new wound overflows from it", () => {
    const full = usual(SCRATCH, SCRATCH, SCRATCH, HURT, VERY_HURT, INCAPACITATED);
    const health = on(oneScratch, ...full);
    expect([marked(health), health.dead]).toEqual(["3 1 1 1 0", false]);
    expect(vitality(health.track, on(oneScratch, ...usual(SCRATCH, SCRATCH, SCRATCH)).marks)).toEqual({
      value: 4,
      max: 5,
    });
    expect(marked(on(oneScratch, ...usual(SCRATCH, SCRATCH), SCRATCH))).toBe("2 1 0 0 0");
  });

  test("lets an overflowed wound drop into a new box, where it stays once that is recorded", () => {
    expect(on(twoHurt, ...usual(HURT, HURT))).toMatchObject({ condition: "hurt", hasNewTrack: true });
    expect(after(...usual(HURT, HURT), ...marking(twoHurt, event("track")))).toMatchObject({
      condition: "hurt",
      hasNewTrack: false,
    });
  });

  test("never makes healing raise a wound", () => {
    const three = marking(trackWith({ boxes: { veryHurt: 3 } }), VERY_HURT, VERY_HURT, VERY_HURT);
    expect(marked(after(...three, event("heal", 1)))).toBe("0 1 2 0 0");
  });
});

test("a Passion ends with the wound that it was spent on", () => {
  expect(after(HURT, PASSION, event("clear", 0, "e0"), HURT).penalty).toBe(-1);
  expect(after(undone(HURT), PASSION).passionAt).toBe(null);
});

test("a patient counts as tended after any healing roll, until the next wound", () => {
  expect(after(VERY_HURT, event("heal", 1)).tended).toBe(false);
  expect(after(VERY_HURT, event("heal", 1, "healer")).tended).toBe(true);
  expect(after(SCRATCH, event("tend", 0, "healer"))).toMatchObject({ tended: true, condition: "scratch" });
  expect(after(HURT, event("tend", 0, "healer"), SCRATCH).tended).toBe(false);
});
