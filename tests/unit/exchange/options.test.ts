import { describe, expect, test } from "vitest";
import { whyAttackForbidden, attackTerms, whyDefenseForbidden, defenseTerms } from "../../../src/rules";

const total = (terms) => terms.reduce((sum, { value }) => sum + value, 0);
const EYES = { neverUnaware: true, alwaysReflex: true };

describe("an attacker", () => {
  test.each([
    [{}, 0],
    [{ charge: true }, 1],
    [{ position: true }, 1],
    [{ berserk: true }, 1],
    [{ charge: true, position: true, berserk: true }, 3],
    [{ guard: true, charge: false }, -1],
  ])("with %j rolls at %i", (options, modifier) => {
    expect(total(attackTerms(options))).toBe(modifier);
  });

  test.each([
    [{ kind: "attack", berserk: true }, null],
    [{ kind: "firstStrike", berserk: true }, null],
    [{ kind: "clash", charge: true, position: true }, null],
    [{ kind: "special", guard: true }, null],
    [{ kind: "clash", berserk: true }, "berserkClash"],
    [{ kind: "special", berserk: true, guard: true }, "berserkGuard"],
    [{ kind: "clash", guard: true }, "guardInDuel"],
    [{ kind: "firstStrike", guard: true }, "guardInDuel"],
  ])("with %j is barred by %s", (choices, reason) => {
    expect(whyAttackForbidden(choices)).toBe(reason);
  });
});

describe("a defender with a sword", () => {
  const allowed = (state) =>
    ["dodge", "parry", "reflex", "none"].filter(
      (defense) => !whyDefenseForbidden({ hasWeapon: true, ...state, defense }),
    );

  test.each([
    ["aware and free", {}, "dodge parry reflex none"],
    ["surprised", { surprised: true }, "dodge parry reflex none"],
    ["disarmed", { hasWeapon: false }, "dodge reflex none"],
    ["facing a javelin", { delivery: "thrown" }, "dodge reflex none"],
    ["facing an arrow", { delivery: "ranged" }, "dodge reflex none"],
    ["facing a javelin with a shield", { delivery: "thrown", hasShield: true }, "dodge parry reflex none"],
    ["facing an arrow with a shield", { delivery: "ranged", hasShield: true }, "dodge parry reflex none"],
    ["facing a Giant with a shield", { unparryable: true, hasShield: true }, "dodge reflex none"],
    ["engaged", { engaged: true }, "reflex none"],
    ["parrying while striking", { engaged: true, guard: true }, "parry reflex none"],
    ["parrying while striking, but unaware", { engaged: true, guard: true, unaware: true }, "reflex none"],
    ["unaware", { unaware: true }, "reflex none"],
    ["in a Full Dodge against an unseen attacker", { unaware: true, dodging: true }, "dodge reflex none"],
    ["berserk", { engaged: true, berserk: true }, "none"],
    ["helpless", { helpless: true }, "none"],
    ["Incapacitated", { out: true }, "none"],
    ["helpless, with eyes behind", { helpless: true, ...EYES }, "reflex none"],
    ["berserk, with eyes behind", { berserk: true, ...EYES }, "none"],
    ["Incapacitated, with eyes behind", { out: true, ...EYES }, "none"],
  ])("who is %s", (_, state, defenses) => {
    expect(allowed(state).join(" ")).toBe(defenses);
  });

  test.each([
    [{ defense: "dodge", engaged: true }, "engaged"],
    [{ defense: "dodge", unaware: true }, "unaware"],
    [{ defense: "parry" }, "nothingToParryWith"],
    [{ defense: "parry", hasWeapon: true, delivery: "ranged" }, "needsShield"],
    [{ defense: "parry", hasWeapon: true, unparryable: true }, "unparryable"],
  ])("is told why %j is barred", (state, reason) => {
    expect(whyDefenseForbidden(state)).toBe(reason);
  });
});

describe("a defense roll", () => {
  test.each([
    ["dodge", { hasDodgeSkill: true }, 0],
    ["dodge", {}, -1],
    ["dodge", { dodgePenalty: -2 }, -2],
    ["dodge", { hasDodgeSkill: true, surprised: true }, -1],
    ["dodge", { surprised: true }, -2],
    ["dodge", { hasDodgeSkill: true, unaware: true, dodging: true }, 0],
    ["parry", {}, 0],
    ["parry", { engaged: true, guard: true }, -1],
    ["reflex", {}, 0],
    ["reflex", { engaged: true }, -2],
    ["reflex", { unaware: true }, -2],
    ["reflex", { engaged: true, unaware: true }, -2],
    ["reflex", { engaged: true, reflexPenalty: -3 }, -3],
    ["reflex", { unaware: true, ...EYES }, 0],
    ["reflex", { helpless: true, ...EYES }, 0],
    ["reflex", { engaged: true, ...EYES }, -2],
    ["none", { engaged: true, surprised: true }, 0],
  ])("to %s with %j is at %i", (defense, state, modifier) => {
    expect(total(defenseTerms({ defense, ...state }))).toBe(modifier);
  });
});
