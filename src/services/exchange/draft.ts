// Turns an attacker's choices into a strike with no dice yet. The dialog's odds and the real attack share it.
import { actorOf, disguiseOf, publicName } from "../../data/actor/appearance";
import type { Figure } from "../../data/actor/appearance";
import { OPPOSITIONS } from "../../data/message/exchange";
import type { StrikeData } from "../../data/message/exchange";
import { setting } from "../../data/settings";
import { storedText, t } from "../../host/i18n";
import { refuse, refuseIf, requireGM } from "../../host/refusal";
import { findDocument } from "../../host/system";
import { ATTACK_KINDS, whyAttackForbidden } from "../../rules/exchange/attack";
import type { AttackKind } from "../../rules/exchange/attack";
import { requireIntegers, requireOneOf } from "../../rules/errors";
import { FAIR } from "../../rules/dice/ladder";
import { defaultDifficulty } from "../../rules/exchange/damage";
import { whyWeaponUnusable, deliveryAt, rangesOf } from "./weapons";
import type { Weapon, Range } from "./weapons";
import { unthrown } from "../rolls/dice";
import { whyCannotAct, isOut, planRoll, requireControl } from "../rolls/rolls";
import { bareSide, planBlow, toughnessOf } from "./sides";
import type { BlowChoices } from "./sides";

export interface AttackChoices extends BlowChoices {
  kind?: AttackKind;
  range?: Range;
  /** Of a missile, which only the GM sets; or the mark that a Special Move must meet. */
  difficulty?: number;
  /** For the GM: the target cannot resist. */
  helpless?: boolean;
  /** For the GM: the loser of this Clash is defeated. */
  decisive?: boolean;
  /** For a Special Move or an opposed roll. */
  against?: StrikeData["against"];
  againstTrait?: string;
  /** Whether a Special Move can wound. */
  damage?: boolean;
}

export const isDuel = (kind: AttackKind): boolean => kind === "clash" || kind === "firstStrike";

export const rangeOf = (arm: Weapon, { range }: AttackChoices): Range =>
  requireOneOf("range", range ?? rangesOf(arm)[0], rangesOf(arm));

export function requireFigure(figure: Figure | null | undefined): Actor {
  if (!(figure instanceof Actor || figure instanceof TokenDocument)) refuse("notAFigure");
  const actor = actorOf(figure);
  return actor && findDocument(actor.uuid) ? actor : refuse("gone", { name: publicName(figure) });
}

/** Why this kind of attack cannot be made with these choices, or null. */
export function whyChoicesConflict(
  attacker: Actor,
  targets: Figure[],
  arm: Weapon,
  choices: AttackChoices,
): string | null {
  const { kind = "attack" } = choices;
  const code = whyAttackForbidden({ ...choices, kind });
  if (code) return storedText(`Forbidden.${code}`);
  if (isDuel(kind) && targets.length > 1) return t("Forbidden.oneOnOne");
  if (kind !== "clash") return null;
  if (rangeOf(arm, choices) !== "melee") return t("Forbidden.clashAtRange");
  if (attacker.statuses.has("berserk")) return t("Forbidden.berserkClash");
  const aloof = [attacker, ...targets].find((figure) => actorOf(figure)?.system.unclashable);
  return aloof ? t("Forbidden.unclashable", { name: publicName(aloof) }) : null;
}

/** Refuses an attack that this user or these rules do not allow. */
export function requireLegal(attacker: Actor, targets: Figure[], arm: Weapon, choices: AttackChoices): void {
  requireControl(attacker);
  refuseIf(whyCannotAct(attacker));
  if (arm.item && attacker.items.get(arm.item.id ?? "")?.uuid !== arm.item.uuid)
    refuse("notCarried", { name: arm.name });
  refuseIf(whyWeaponUnusable(arm));
  if (targets.some((target) => requireFigure(target).uuid === attacker.uuid)) refuse("selfTarget");
  refuseIf(whyChoicesConflict(attacker, targets, arm, choices));
  const setsDifficulty = choices.difficulty !== undefined && oppositionOf(choices) !== "difficulty";
  if (choices.decisive || choices.helpless || setsDifficulty) requireGM();
}

function oppositionOf({ kind, against }: AttackChoices): StrikeData["against"] {
  if (kind === "special") return requireOneOf("against", against ?? "defense", OPPOSITIONS);
  return kind === "opposed" ? (against === "difficulty" ? against : "trait") : "defense";
}

function usualDifficulty(against: StrikeData["against"], range: Range): number {
  if (against === "difficulty") return FAIR;
  return range === "melee" ? defaultDifficulty(range) : setting("rangedDifficulty");
}

export function draftStrike(attacker: Figure, target: Figure, arm: Weapon, choices: AttackChoices): StrikeData {
  const actor = requireFigure(attacker);
  const kind = requireOneOf("kind", choices.kind ?? "attack", ATTACK_KINDS);
  const harmless = kind === "opposed" || (kind === "special" && choices.damage === false);
  const victim = actorOf(target);
  // Someone with no defense roll has none against a trick either.
  const isDefenseless = !harmless && victim && (isOut(victim) || victim.statuses.has("berserk"));
  const against = isDefenseless && oppositionOf(choices) === "trait" ? "defense" : oppositionOf(choices);
  const range = rangeOf(arm, choices);
  const { difficulty = usualDifficulty(against, range) } = choices;
  requireIntegers({ difficulty });
  const blow =
    kind === "opposed"
      ? { roll: unthrown(planRoll(actor, choices.trait ?? "", choices)) }
      : planBlow(actor, arm, choices);
  const flags = {
    defendedAlready: kind !== "opposed" && (actor.system.round.defended || actor.statuses.has("dodging")),
    playerSpecial: kind === "special" && !game.user.isGM,
    helpless: choices.helpless,
  };
  return {
    order: 0,
    revision: 0,
    revealed: -1,
    kind,
    state: isDuel(kind) ? "offered" : "waiting",
    after: "",
    attacker: { ...bareSide(attacker), ...disguiseOf(attacker), ...toughnessOf(actor), ...blow },
    target: bareSide(target),
    delivery: deliveryAt(range),
    difficulty,
    against,
    againstTrait: choices.againstTrait ?? "",
    defense: "none",
    harmless,
    helpless: !!choices.helpless,
    unparryable: actor.system.unparryable,
    decisive: kind === "clash" && !!choices.decisive,
    allowed: false,
    gmDamage: null,
    moduleDamage: null,
    wound: "none",
    landed: null,
    notes: Object.entries(flags).flatMap(([key, raised]) => (raised ? [{ key, by: game.user.name, value: 0 }] : [])),
  };
}
