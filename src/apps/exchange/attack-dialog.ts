import { actorOf, ownViewOf, type Figure } from "../../data/actor/appearance";
import { traitOf } from "../../data/actor/traits";
import { setting } from "../../data/settings";
import { counted, listWords, t } from "../../host/i18n";
import { attempt, refuse, refuseIf, requireGM, requireOptions } from "../../host/refusal";
import { kindRules, onlyOptions, optionsFor, type TickedOptions as Ticked } from "../../rules/exchange/attack";
import { rangesOf, type Range } from "../../rules/exchange/weapons";
import { FAIR } from "../../rules/rolls/ladder";
import type { RollChoices } from "../../rules/rolls/plan";
import { adviceOnMap, rangeOnMap } from "../../services/battle/ground";
import { battleWith } from "../../services/battle/roster";
import { assaultsOf, attack, type AttackOptions } from "../../services/exchange/attack";
import { weaponIdOn, weaponOf, whyWeaponUnusable } from "../../services/exchange/weapons";
import { isActorOut, requireControl, requireFigure, whyCannotAct } from "../../services/rolls/rolls";
import { ask } from "../shared/form-dialog";
import {
  figureViews,
  foesFirst,
  knownFigures,
  ownToken,
  picked,
  selectedTokens,
  targetedTokens,
  type Picks,
} from "../shared/token-choices";
import { attackView } from "./attack-view";

type Fields =
  | "kind"
  | "modifier"
  | "ticks"
  | "trait"
  | "against"
  | "againstTrait"
  | "difficulty"
  | "manoeuvre"
  | "damage"
  | "helpless"
  | "decisive";

interface Values extends Required<Pick<AttackOptions, Fields>>, Ticked {
  range?: Range;
  rangedDifficulty: number;
  picks: Picks;
}

const startingChoices = (): Values => ({
  kind: "attack",
  modifier: 0,
  ticks: {},
  picks: {},
  trait: "",
  against: "defense",
  againstTrait: "",
  difficulty: FAIR,
  manoeuvre: 0,
  damage: true,
  helpless: false,
  decisive: false,
  rangedDifficulty: setting("rangedDifficulty"),
});

/** Only the choices that the dialog shows for this kind of attack. The rest keep their values while they are hidden. */
function choicesOf(values: Values): AttackOptions {
  const { kind, range, modifier, ticks, trait, against, againstTrait, manoeuvre, damage } = values;
  const { isContest, isImprovised, gmRuling, oppositions } = kindRules(kind);
  const choices: AttackOptions = { kind, modifier, ticks, quick: true, ...onlyOptions(values, optionsFor(kind)) };
  if (!isContest) choices.range = range;
  if (game.user.isGM && gmRuling) choices[gmRuling] = values[gmRuling];
  if (game.user.isGM && choices.range && choices.range !== "melee") choices.difficulty = values.rangedDifficulty;
  if (isImprovised) Object.assign(choices, { manoeuvre, damage });
  if (oppositions.length > 1) Object.assign(choices, { trait, against, againstTrait });
  if (choices.against === "difficulty") choices.difficulty = values.difficulty;
  return choices;
}

async function askForAttack(title: string, base: AttackOptions, start: Partial<Values>, skip?: boolean): Promise<void> {
  // Taken now, so that targeting someone else while the dialog is open changes nothing.
  const targeted = targetedTokens();
  if (skip && targeted.length) return void (await attack({ ...base, targets: targeted, quick: true }));
  const attackers = [base.attacker ?? [], base.attackers ?? []].flat().flatMap((figure) => actorOf(figure) ?? []);
  const candidates = targeted.length ? [] : foesFirst(knownFigures(attackers), attackers[0]!);
  if (!targeted.length && !candidates.length) refuse("nobodyToTarget");
  const targetsOf = ({ picks }: Values): Figure[] => (targeted.length ? targeted : picked(candidates, picks));
  const optionsOf = (values: Values): AttackOptions => ({ ...base, ...choicesOf(values), targets: targetsOf(values) });
  const values = { ...startingChoices(), ...start };
  await ask<Values>({
    title,
    confirm: t(kindRules(values.kind).isContest ? "Roll.roll" : "Attack.confirm"),
    fields: "exchange/attack",
    preview: "rolls/preview",
    width: 460,
    values,
    context(now) {
      const assaults = assaultsOf(optionsOf(now));
      const [[target], { weapon, choices }] = [targetsOf(now), assaults[0]!];
      const isMeasured =
        target && attackers.length === 1 && battleWith(attackers[0]!) && !kindRules(now.kind).isContest;
      return {
        ...attackView(assaults, attackers.length > 1),
        ground: isMeasured && adviceOnMap(attackers[0]!, target, weapon, choices.range)?.warning,
        targetNames: listWords(targeted.map((token) => ownViewOf(token).name)),
        figures: figureViews(candidates, now.picks),
      };
    },
    submit: (now) => attack(optionsOf(now)),
  });
}

/** An attack with a weapon, or unarmed without one. `skip` attacks the user's targets at once. */
export const attackDialog = (options: {
  attacker?: Actor | null;
  weapon?: Item | null;
  skip?: boolean;
}): Promise<boolean> =>
  attempt(() => {
    const { attacker: owner, weapon: item, skip } = requireOptions(options);
    requireControl(owner);
    const attacker = ownToken(owner);
    const weapon = item && (attacker.items.get(item.id ?? "") ?? item);
    weaponIdOn(attacker, weapon);
    const wielded = weaponOf(weapon);
    refuseIf(whyCannotAct(attacker) ?? whyWeaponUnusable(wielded));
    const title = t("Attack.title", { name: ownViewOf(attacker).name, weapon: wielded.name });
    const [target] = battleWith(attacker) ? targetedTokens() : [];
    const range = (target && rangeOnMap(attacker, target, wielded)) ?? rangesOf(wielded)[0];
    return askForAttack(title, { attacker, weapon }, { range }, skip);
  });

/** Opens the dialog for an opposed roll: one trait against someone else's, with no damage. */
export function opposedDialog(attacker: Actor, traitName: string, choices: RollChoices): Promise<void> {
  const { id, name } = traitOf(attacker, traitName);
  const start = { ...choices, kind: "opposed", against: "trait", trait: id, againstTrait: name } as const;
  return askForAttack(t("AttackKind.opposed"), { attacker }, start);
}

/** All the GM's selected tokens attack on one card. */
export const mobDialog = (options: { skip?: boolean } = {}): Promise<boolean> =>
  attempt(() => {
    requireGM();
    const attackers = selectedTokens();
    if (!attackers.length) refuse("selectTokens");
    const standing = attackers.filter((token) => !isActorOut(requireFigure(token))).length || refuse("allOut");
    return askForAttack(counted("Card.mob", standing), { attackers }, {}, requireOptions(options).skip);
  });
