import { weaponOf, rangesOf } from "../../services/exchange/weapons";
import type { Range } from "../../services/exchange/weapons";
import { assaultsOf, attack } from "../../services/exchange/attack";
import type { Attack } from "../../services/exchange/attack";
import { whyChoicesConflict, draftStrike, requireLegal } from "../../services/exchange/draft";
import type { AttackChoices } from "../../services/exchange/draft";
import { attackOdds } from "../../services/exchange/odds";
import { modifiersOn, requireControl } from "../../services/rolls/rolls";
import type { RollChoices } from "../../services/rolls/rolls";
import { actorOf, publicName } from "../../data/actor/appearance";
import type { Figure } from "../../data/actor/appearance";
import { traitsOf } from "../../data/actor/traits";
import { OPPOSITIONS } from "../../data/message/exchange";
import type { StrikeData } from "../../data/message/exchange";
import { setting } from "../../data/settings";
import { labelled, t } from "../../host/i18n";
import { attempt, refuse, requireGM } from "../../host/refusal";
import { ATTACK_OPTIONS } from "../../rules/exchange/attack";
import type { AttackKind, AttackOption } from "../../rules/exchange/attack";
import { FAIR } from "../../rules/dice/ladder";
import { figureViews, knownFigures, picked, selectedTokens, targetedTokens } from "../shared/figures";
import type { Picks } from "../shared/figures";
import { oddsView, rollView, tickViews } from "../rolls/roll-view";
import { ask } from "../shared/form-dialog";

interface Values extends Required<Omit<AttackChoices, "range">> {
  range?: Range;
  rangedDifficulty: number;
  picks: Picks;
}

const MOST_ODDS_SHOWN = 3;

/** Only the choices that the dialog shows for this kind of attack. */
function choicesOf(values: Values): AttackChoices {
  const { kind, range, charge, position, berserk, modifier, ticks, trait, against, againstTrait } = values;
  const difficulty = against === "difficulty" ? values.difficulty : undefined;
  if (kind === "opposed") return { kind, modifier, ticks, trait, against, againstTrait, difficulty };
  const choices: AttackChoices = { kind, range, charge, position, berserk, modifier, ticks };
  if (game.user.isGM) {
    choices.helpless = kind === "attack" && values.helpless;
    choices.decisive = kind === "clash" && values.decisive;
    if (range && range !== "melee") choices.difficulty = values.rangedDifficulty;
  }
  if (kind !== "special") return choices;
  const { guard, manoeuvre, damage } = values;
  return {
    ...choices,
    guard,
    manoeuvre,
    damage,
    trait,
    against,
    againstTrait,
    difficulty: difficulty ?? choices.difficulty,
  };
}

function oddsRow(strike: StrikeData, isMob: boolean): object {
  const { odds, defense, isOrdinary } = attackOdds(strike);
  const answer = strike.kind === "clash" ? "clash" : strike.against === "defense" ? defense : strike.against;
  const name = isOrdinary ? t("Odds.ordinaryFoe") : strike.target.name;
  return {
    caption:
      (isMob ? `${strike.attacker.name} · ` : "") +
      t(`Odds.${strike.kind === "firstStrike" ? "firstStrike" : answer}`, { name }),
    segments: oddsView(odds, strike.harmless),
  };
}

function contextOf(request: Attack, values: Values): object {
  const assaults = assaultsOf(request);
  const { actor, arm, targets } = assaults[0]!;
  const isMob = assaults.length > 1;
  const whyNotWith = (change: AttackChoices): string | null =>
    whyChoicesConflict(actor, targets, arm, { ...request, ...change });
  const strikes = assaults.flatMap(({ figure, arm, targets }) =>
    targets.map((target) => draftStrike(figure, target, arm, request)),
  );
  const kinds: AttackKind[] = isMob || values.kind === "opposed" ? [] : ["attack", "clash", "firstStrike", "special"];
  const options = Object.keys(ATTACK_OPTIONS).filter(
    (key) => key !== "guard" || values.kind === "special",
  ) as AttackOption[];
  const ranges = isMob ? [] : rangesOf(arm);
  const purposes = values.kind === "opposed" ? [] : (["attack", "damage"] as const);
  return {
    isGM: game.user.isGM,
    kinds: kinds.map((key) => ({ key, whyNot: key === values.kind ? null : whyNotWith({ kind: key, guard: false }) })),
    options: options.map((key) => ({
      key,
      value: ATTACK_OPTIONS[key],
      on: values[key],
      whyNot: values[key] ? null : whyNotWith({ [key]: true }),
    })),
    ranges: ranges.length > 1 ? labelled("Range", ranges) : null,
    isMissile: values.range && values.range !== "melee",
    traits: traitsOf(actor).map(({ name }) => ({ value: name, label: name })),
    oppositions: labelled("Against", OPPOSITIONS.slice(values.kind === "opposed" ? 1 : 0)),
    ticks: isMob ? [] : tickViews(modifiersOn(actor, request.trait || arm.stats.skill, [...purposes]), values.ticks),
    problem: whyNotWith({}),
    roll: !isMob && rollView(strikes[0]?.attacker.roll ?? null, t("Attack.yourRoll")),
    odds: strikes.slice(0, MOST_ODDS_SHOWN).map((strike) => oddsRow(strike, isMob)),
    moreOdds: Math.max(0, strikes.length - MOST_ODDS_SHOWN),
  };
}

async function askForAttack(title: string, base: Attack, start: Partial<Values>, skip?: boolean): Promise<void> {
  // Taken now, so that targeting someone else while the dialog is open changes nothing.
  const targeted = targetedTokens();
  if (skip && targeted.length) return void (await attack({ ...base, targets: targeted }));
  const attackers = [base.attacker ?? [], base.attackers ?? []].flat().flatMap((figure) => actorOf(figure) ?? []);
  const candidates = targeted.length ? [] : knownFigures(attackers);
  if (!targeted.length && !candidates.length) refuse("nobodyToTarget");
  const targetsOf = ({ picks }: Values): Figure[] => (targeted.length ? targeted : picked(candidates, picks));
  const requestOf = (values: Values): Attack => ({ ...base, ...choicesOf(values), targets: targetsOf(values) });
  await ask<Values>({
    title,
    confirm: t(start.kind === "opposed" ? "Roll.roll" : "Attack.confirm"),
    fields: "exchange/attack",
    preview: "rolls/preview",
    width: 460,
    values: {
      ...{
        kind: "attack",
        charge: false,
        position: false,
        berserk: false,
        guard: false,
        modifier: 0,
        ticks: {},
        picks: {},
      },
      ...{ trait: "", against: "defense", againstTrait: "", difficulty: FAIR, manoeuvre: 0, damage: true },
      ...{ helpless: false, decisive: false, rangedDifficulty: setting("rangedDifficulty") },
      ...start,
    },
    context: (values) => ({
      ...contextOf(requestOf(values), values),
      targetNames: targeted.map(publicName).join(", "),
      figures: figureViews(candidates, values.picks),
    }),
    submit: (values) => attack(requestOf(values)),
  });
}

/** Unlinked tokens inherit from their base actor, so attacking as that would engage every one of them. */
function ownToken(actor: Actor): Actor {
  const copies = actor.isToken
    ? []
    : (game.scenes.current?.tokens.filter((token) => token.actorId === actor.id && !token.actorLink) ?? []);
  if (!copies.length) return actor;
  const token = copies.length === 1 ? copies[0] : selectedTokens().find((selected) => copies.includes(selected));
  return token?.actor ?? refuse("whichToken");
}

/** An attack with a weapon, or unarmed without one. `skip` attacks the user's targets at once. */
export const attackDialog = ({
  attacker: owner,
  weapon: item,
  skip,
}: {
  attacker?: Actor | null;
  weapon?: Item | null;
  skip?: boolean;
}): Promise<boolean> =>
  attempt(() => {
    requireControl(owner);
    const attacker = ownToken(owner);
    const weapon = item && (attacker.items.get(item.id ?? "") ?? item);
    const arm = weaponOf(weapon);
    requireLegal(attacker, [], arm, {});
    const title = t("Attack.title", { name: publicName(attacker), weapon: arm.name });
    return askForAttack(title, { attacker, weapon }, { range: rangesOf(arm)[0] }, skip);
  });

/** Any trait against any trait of someone else, with no damage. */
export const opposedDialog = (attacker: Actor, trait: string, choices: RollChoices): Promise<void> =>
  askForAttack(
    t("AttackKind.opposed"),
    { attacker },
    { ...choices, kind: "opposed", against: "trait", trait, againstTrait: trait },
  );

/** All the GM's selected tokens attack on one card. */
export const mobDialog = ({ skip }: { skip?: boolean } = {}): Promise<boolean> =>
  attempt(() => {
    requireGM();
    const attackers = selectedTokens();
    if (!attackers.length) refuse("selectTokens");
    return askForAttack(t("Card.mob", { count: attackers.length }), { attackers }, {}, skip);
  });
