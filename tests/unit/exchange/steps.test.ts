// The steps of a strike, on plain data. `helpers/skirmish.ts` gives the figures.
import { describe, expect, test } from "vitest";
import { rollResult } from "../../../src/rules";
import { onlyAnswer } from "../../../src/rules/exchange/answers";
import { optionsFor } from "../../../src/rules/exchange/attack";
import { shareTargets } from "../../../src/rules/exchange/draft";
import { whyStanceForbidden } from "../../../src/rules/exchange/fighter";
import { outcomeOf } from "../../../src/rules/exchange/outcome";
import { harmOf, verdictOf } from "../../../src/rules/exchange/verdict";
import { DEFAULT_TRACK } from "../../../src/rules/health/wounds";
import { storyOutcome } from "../../../src/rules/rolls/story";
import { fighter, PLAYER, Skirmish, trait } from "../helpers/skirmish";

const duel = (b = {}, rulings = {}) => new Skirmish([fighter("A"), fighter("B", b)], rulings);
const notesOf = ({ strikes }, id = "s0") => strikes[id].notes.map(({ key }) => key);
const spearOf = ({ fighters }, name) => fighters[name].weapons[0].stats;
const verdictIn = ({ strikes: { s0 } }) => verdictOf(s0, outcomeOf(s0));

describe("an attack", () => {
  test("engages the attacker, waits for an answer, and wounds once that comes", () => {
    const fight = duel().attack("A", "B", { berserk: true });
    expect(fight.strikes.s0.state).toBe("waiting");
    expect(fight.fighters.A.stances).toMatchObject({ engaged: true, berserk: true });
    expect(fight.defend("dodge").conditionOf("B")).toBe("hurt");
    expect(fight.fighters.B.round.defended).toBe(true);
  });

  test.each([
    [{ kind: "clash", berserk: true }, "berserkClash"],
    [{ kind: "firstStrike", guard: true }, "guardInDuel"],
    [{ kind: "clash", range: "short" }, "clashAtRange"],
    [{ decisive: true, player: PLAYER }, "gmOnly"],
    [{ helpless: true, player: PLAYER }, "gmOnly"],
    [{ range: "short", difficulty: -3, player: PLAYER }, "gmOnly"],
    [{ modifier: 1e9 }, "above the maximum"],
    [{ kind: "lunge" }, "unknown choice"],
  ])("with %j is refused: %s", (choices, reason) => {
    expect(() => duel().attack("A", "B", choices)).toThrow(reason);
  });

  test("is refused for someone out of the fight, on oneself, or with too few to throw", () => {
    expect(() => duel().happens("A", "wound", 7).attack("A", "B")).toThrow("cannotAct");
    expect(() => duel().attack("A", "A")).toThrow("selfTarget");
    expect(() => duel().attack("A", ["B", "B", "B"], { range: "short" })).toThrow("tooFewToThrow");
  });

  test.each([{ guard: true }, { manoeuvre: 3 }, { trait: trait("Will", 3) }])(
    "that borrows %j from a Special Move is flagged for the GM",
    (choices) => {
      expect(notesOf(duel().attack("A", "B", choices))).toEqual(["improvised"]);
      expect(notesOf(duel().attack("A", "B", { ...choices, kind: "special" }))).toEqual([]);
    },
  );

  test("is offered only the options of its kind", () => {
    expect(optionsFor("attack")).toEqual(["charge", "position", "berserk"]);
    expect(optionsFor("special")).toContain("guard");
    expect(optionsFor("opposed")).toEqual([]);
  });

  test("closes the Full Dodge for the round", () => {
    expect(whyStanceForbidden(duel().attack("A", "B").fighters.A, "dodging")).toMatchObject({ code: "hasAttacked" });
  });

  test("by a mob gives every attacker a target and every target an attacker", () => {
    expect(shareTargets(2, ["x", "y", "z"])).toEqual([["x", "z"], ["y"]]);
    expect(shareTargets(3, ["x", "y"])).toEqual([["x"], ["y"], ["x"]]);
    expect(shareTargets(2, [])).toEqual([[], []]);
  });

  test("twice on one standing defense meets the first wound's penalty, within the one commit", () => {
    const fight = duel({ standingDefense: "dodge" }).attack("A", ["B", "B"]);
    expect(Object.values(fight.strikes).map(({ target }) => rollResult(target.roll))).toEqual([0, -1]);
  });

  test("that would wound cannot be opposed by someone felled since it was made", () => {
    const fight = duel().attack("A", "B", { kind: "special", against: "trait" }).happens("B", "wound", 7);
    fight.step("oppose", { trait: "Body", choices: {} }, "s0", { roll: 4 });
    expect(fight.strikes.s0).toMatchObject({ wound: "applied", target: { roll: null } });
  });
});

describe("the GM's Final Damage", () => {
  test("goes with the answer that Answer again takes back", () => {
    const fight = duel().attack("A", "B").defend("dodge").step("adjust", { finalDamage: 5 });
    expect(fight.conditionOf("B")).toBe("veryHurt");
    expect(fight.step("reopened").defend("dodge", 3).conditionOf("B")).toBe(null);
  });

  test("set before the answer applies to a hit, and makes no wound of a miss", () => {
    const preset = () => duel().attack("A", "B").step("adjust", { finalDamage: 7 });
    expect(preset().defend("dodge").conditionOf("B")).toBe("incapacitated");
    expect(preset().defend("dodge", 3).conditionOf("B")).toBe(null);
  });

  test("set after a miss wounds, since the GM has seen the dice", () => {
    expect(duel().attack("A", "B").defend("dodge", 3).step("adjust", { finalDamage: 3 }).conditionOf("B")).toBe("hurt");
  });

  test("leaves a wound that was unmarked on the sheet undone, until it is applied", () => {
    const fight = duel().attack("A", "B").defend("dodge").happens("B", "clear", 0, "card-s0");
    expect(fight.step("adjust", { finalDamage: 5 }).strikes.s0.wound).toBe("undone");
    expect(fight.conditionOf("B")).toBe(null);
    expect(fight.step("applied").conditionOf("B")).toBe("veryHurt");
  });
});

describe("a First Strike", () => {
  const afterFirstBlow = (options = {}) =>
    duel().attack("A", "B", { kind: "firstStrike" }).accept(options).defend("reflex", 2);
  const penaltyOn = ({ strikes }, id) =>
    strikes[id].attacker.roll.terms.find(({ source }) => source === "wounds")?.value;

  test("is struck back with the first blow's penalty", () => {
    expect(penaltyOn(afterFirstBlow().defend("reflex", 0, "s0back"), "s0back")).toBe(-1);
  });

  test.each([
    ["passion", 7],
    ["will", 1],
  ])("is struck back without it after %s lifts it", (kind, amount) => {
    const fight = afterFirstBlow().happens("B", kind, amount).defend("reflex", 0, "s0back");
    expect(fight.strikes.s0back.state).toBe("resolved");
    expect(penaltyOn(fight, "s0back")).toBeUndefined();
  });

  test("is not struck back by someone felled or marked dead meanwhile", () => {
    const dead = afterFirstBlow();
    dead.fighters.B = { ...dead.fighters.B, isMarkedDead: true };
    for (const fight of [afterFirstBlow().happens("B", "wound", 7), dead]) {
      expect(fight.defend("none", 0, "s0back").strikes.s0back.state).toBe("felled");
      expect(fight.conditionOf("A")).toBe(null);
    }
  });

  test("leaves a spear in the hand of whoever falls before throwing it", () => {
    const fight = duel().attack("A", "B", { kind: "firstStrike", range: "short" }).accept({ instinct: 2, roll: 4 });
    expect(fight.defend("none").strikes.s0back.state).toBe("felled");
    expect(spearOf(fight, "A")).toMatchObject({ thrown: 0, equipped: true });
    expect(spearOf(fight.step("undo").defend("none", 0, "s0back"), "A")).toMatchObject({ thrown: 1, equipped: false });
  });

  test("rolls tied Instinct again", () => {
    const fight = duel().attack("A", "B", { kind: "firstStrike" });
    fight.unasked = [1, 1, 0, 2];
    expect(fight.accept({ instinct: 0 }).strikes.s0).toMatchObject({
      attacker: { name: "B" },
      notes: [{ key: "ties", value: 2 }],
    });
  });
});

describe("an offer", () => {
  test("that is declined is a Full Attack, unless the challenger has fallen", () => {
    const offered = () => duel().attack("A", "B", { kind: "clash" });
    expect(offered().step("decline").strikes.s0).toMatchObject({ kind: "attack", state: "waiting" });
    expect(offered().happens("A", "wound", 7).step("decline").strikes.s0.state).toBe("felled");
  });

  test("that is accepted counts the challenger's wounds since", () => {
    const fight = duel().attack("A", "B", { kind: "clash" }).happens("A", "wound", 5).accept();
    expect(outcomeOf(fight.strikes.s0)).toMatchObject({ victim: "attacker", degree: 2 });
  });
});

describe("cancelling a strike", () => {
  test("takes back its Dodge, but not another's", () => {
    const fight = duel().attack("A", ["B", "B"]).defend("dodge", 4).defend("dodge", 4, "s1");
    expect(fight.step("cancelled").fighters.B.round.defended).toBe(true);
    expect(fight.step("cancelled", null, "s1").fighters.B.round.defended).toBe(false);
  });

  test("gives back the Parry that was kept in hand, and the spear that was thrown", () => {
    const guarded = {
      stances: { ...fighter("").stances, engaged: true },
      round: { defended: false, defenses: [], guard: true },
    };
    const parried = duel(guarded).attack("A", "B").defend("parry");
    expect(parried.fighters.B.round.guard).toBe(false);
    expect(parried.step("cancelled").fighters.B.round.guard).toBe(true);

    const thrown = duel().attack("A", "B", { range: "short" });
    expect(spearOf(thrown, "A").thrown).toBe(1);
    expect(spearOf(thrown.step("cancelled"), "A")).toMatchObject({ thrown: 0, equipped: true });
  });
});

describe("the verdict", () => {
  const harmIn = (fight) => harmOf(outcomeOf(fight.strikes.s0).wound, fight.fighters.B.health.landings["card-s0"]);

  test("names where an overflowing wound ends up", () => {
    const fight = duel()
      .happens("B", "wound", 3)
      .happens("B", "wound", 5)
      .attack("A", "B", { roll: -2 })
      .defend("dodge");
    expect(harmIn(fight)).toMatchObject({ effect: "incapacitated", overflow: "incapacitated" });
  });

  test("names the level below for a part-filled box, and a worse wound that is already held", () => {
    const giant = duel({ track: { ...DEFAULT_TRACK, woundsPerBox: 2 } })
      .attack("A", "B")
      .defend("none");
    expect(harmIn(giant)).toMatchObject({ effect: "hurt", partFills: "veryHurt", overflow: null });
    const bleeding = duel().happens("B", "wound", 5).attack("A", "B").defend("reflex", 4);
    expect(harmIn(bleeding)).toMatchObject({ effect: "scratch", still: "veryHurt" });
  });

  test("tells a dodge, a blow that falls short, a stand-off and a contest apart", () => {
    expect(verdictIn(duel().attack("A", "B").defend("dodge", 1)).key).toBe("dodge");
    expect(verdictIn(duel().attack("A", "B", { roll: -4 }).defend("none")).key).toBe("short");
    expect(verdictIn(duel().attack("A", "B", { kind: "clash" }).accept()).key).toBe("standOff");
    const contest = duel().attack("A", "B", { kind: "opposed", against: "difficulty", difficulty: 3 });
    expect(verdictIn(contest)).toMatchObject({ key: "fails", degree: 2 });
  });
});

test("a Story Element waits for everyone who can roll, and for nobody who cannot", () => {
  const rolled = { side: "first", result: 1, cannotRoll: false };
  expect(storyOutcome([rolled, { ...rolled, result: null }], 0)).toBe(null);
  expect(storyOutcome([rolled, { ...rolled, result: null, cannotRoll: true }], 0)).toMatchObject({ winner: "first" });
});

describe("a quick attack", () => {
  const withStance = (stance, more = {}) => ({ stances: { ...fighter("B").stances, [stance]: true }, ...more });
  const onlyIn = ({ fighters, strikes }) => onlyAnswer(fighters.B, strikes.s0);

  test.each([
    ["berserk", withStance("berserk"), {}],
    ["marked dead", { isMarkedDead: true }, {}],
    ["helpless", {}, { helpless: true }],
  ])("does not ask a target who is %s, as any other attack does", (_state, b, choices) => {
    const fight = duel(b).attack("A", "B", { ...choices, quick: true });
    expect(fight.strikes.s0).toMatchObject({ state: "resolved", defense: "none", wound: "applied" });
    expect(duel(b).attack("A", "B", choices).strikes.s0.state).toBe("waiting");
  });

  test.each([
    ["free", {}, null],
    ["engaged", withStance("engaged"), "reflex"],
    ["unaware", withStance("unaware"), "reflex"],
    [
      "engaged with a Parry in hand",
      withStance("engaged", { round: { defended: false, defenses: [], guard: true } }),
      null,
    ],
  ])("waits for a target who is %s", (_state, b, only) => {
    const fight = duel(b).attack("A", "B", { quick: true });
    expect([fight.strikes.s0.state, onlyIn(fight)]).toEqual(["waiting", only]);
    expect(onlyIn(duel(b).attack("A", "B"))).toBe(null);
  });

  test("waits once the GM has reopened it, and offers every defense once they are allowed", () => {
    const fight = duel(withStance("berserk")).attack("A", "B", { quick: true }).step("reopened").settle();
    expect([fight.strikes.s0.state, onlyIn(fight), fight.conditionOf("B")]).toEqual(["waiting", "none", null]);
    expect(onlyIn(fight.step("allowed"))).toBe(null);
    expect(fight.defend("dodge", 4).strikes.s0).toMatchObject({ state: "resolved", wound: "none" });
  });

  test("stays quick when an offer is declined, and for both blows of a First Strike", () => {
    const declined = duel(withStance("berserk")).attack("A", "B", { kind: "clash", quick: true }).step("decline");
    expect(declined.strikes.s0.state).toBe("resolved");
    const { strikes } = duel().attack("A", "B", { kind: "firstStrike", quick: true }).accept();
    expect(Object.values(strikes).map(({ quick }) => quick)).toEqual([true, true]);
  });
});
