// What the attack dialog shows for the choices made so far.
import { shownOnCard } from "../../data/actor/appearance";
import { traitOptions, traitsOf } from "../../data/actor/traits";
import { labelled, listWords, t } from "../../host/i18n";
import { worded } from "../../host/refusal";
import { findActor } from "../../host/system";
import {
  ATTACK_KINDS,
  ATTACK_OPTIONS,
  kindRules,
  onlyOptions,
  optionRules,
  optionsFor,
  type AttackKind,
  type AttackOption,
  type KindRules,
} from "../../rules/exchange/attack";
import {
  draftStrike,
  flagsOn,
  kindOf,
  whyChoicesConflict,
  type Assault,
  type AttackChoices,
} from "../../rules/exchange/draft";
import { attackProspect } from "../../rules/exchange/previews";
import type { Referee } from "../../rules/exchange/referee";
import type { StrikeData } from "../../rules/exchange/strike";
import { rangesOf } from "../../rules/exchange/weapons";
import { modifiersFor } from "../../rules/rolls/modifiers";
import { battleWith } from "../../services/battle/roster";
import { knowsFiguresOf, refereeOf } from "../../services/exchange/fighters";
import {
  oddsView,
  rollView,
  tickViews,
  type Choice,
  type OddsSegment,
  type RollView,
  type TickView,
} from "../rolls/roll-view";
import { withKnownNames } from "./strike-view";

const MOST_ODDS_SHOWN = 3;

interface OddsRow {
  caption: string;
  segments: OddsSegment[];
}

function oddsRow(drafted: StrikeData, isMob: boolean, referee: Referee): OddsRow {
  const strike = withKnownNames(drafted);
  const knowsTarget = knowsFiguresOf(strike.target);
  const prospect = attackProspect(strike, knowsTarget, referee);
  const { name } = strike.target;
  if (!prospect) return { caption: t(knowsTarget ? "Odds.traitUnchosen" : "Odds.unknown", { name }), segments: [] };
  const { bothStrike, strikesBack } = kindRules(strike.kind);
  const answer = strike.against === "defense" ? prospect.defense : strike.against;
  const caption = t(`Odds.${bothStrike ? "clash" : strikesBack ? "firstStrike" : answer}`, { name });
  return {
    caption: isMob ? `${strike.attacker.name} · ${caption}` : caption,
    segments: oddsView(prospect.odds, prospect.isSuccessOnly),
  };
}

/** Names the attackers whom the card would flag for having defended this round. */
export function defendedWarning(assaults: Assault[]): string | null {
  const flagged = assaults.filter((assault) => flagsOn(assault, game.user).includes("defendedAlready"));
  const names = listWords(flagged.map(({ attacker }) => shownOnCard(attacker.appearance).name));
  return names ? t("Quick.defendedAlready", { names }) : null;
}

/** What a click on this actor's weapons does. */
export const attackHintFor = (actor: Actor): string => t(battleWith(actor) ? "Declared.hint" : "Quick.attackHint");

export interface OptionView {
  key: AttackOption;
  value: number;
  on: boolean;
  whyNot: string | null;
}

export interface AttackView {
  isGM: boolean;
  rules: KindRules;
  kinds: { key: AttackKind; whyNot: string | null }[];
  options: OptionView[];
  ranges: Record<string, string> | null;
  isMissile: boolean;
  traits: Choice[];
  oppositions: Record<string, string>;
  ticks: TickView[];
  problem: string | null;
  warning: string | null;
  /** In a battle: that this is no declaration. */
  aside: string | null;
  roll: RollView | null;
  odds: OddsRow[];
  moreOdds: number;
}

export function attackView(assaults: Assault[], isMob: boolean): AttackView {
  const first = assaults[0]!;
  const { attacker, weapon, trait = weapon.skill, choices } = first;
  const kind = kindOf(choices);
  const rules = kindRules(kind);
  const referee = refereeOf("");
  const whyNotWith = (changed: AttackChoices): string | null =>
    worded(whyChoicesConflict({ ...first, choices: changed }));
  // Changing the kind drops the options that the new one does not offer.
  const asKind = (key: AttackKind): AttackChoices => ({
    ...choices,
    ...onlyOptions({}, ATTACK_OPTIONS),
    ...onlyOptions(choices, optionsFor(key)),
    kind: key,
  });
  const kinds = isMob || rules.isContest ? [] : ATTACK_KINDS.filter((key) => !kindRules(key).isContest);
  const ranges = isMob || rules.isContest ? [] : rangesOf(weapon);
  const strikes = assaults.flatMap((assault) =>
    assault.targets.map((target) => draftStrike(assault, target, game.user, referee.rulings)),
  );
  const modifiers = modifiersFor(attacker.modifiers, rules.isContest ? [] : ["attack", "damage"], trait.key, weapon.id);
  const actor = findActor(attacker.appearance.uuid);
  return {
    isGM: game.user.isGM,
    rules,
    kinds: kinds.map((key) => ({ key, whyNot: key === kind ? null : whyNotWith(asKind(key)) })),
    options: optionsFor(kind).map((key) => ({
      key,
      value: optionRules(key).bonus,
      on: !!choices[key],
      whyNot: choices[key] ? null : whyNotWith({ ...choices, [key]: true }),
    })),
    ranges: ranges.length > 1 ? labelled("Range", ranges) : null,
    isMissile: !!choices.range && choices.range !== "melee",
    traits: actor ? traitOptions(traitsOf(actor)) : [],
    oppositions: labelled("Against", rules.oppositions),
    ticks: isMob ? [] : tickViews(modifiers, choices.ticks ?? {}),
    problem: whyNotWith(choices),
    warning: defendedWarning(assaults),
    aside: actor && battleWith(actor) && !rules.isContest ? t("Declared.exchange") : null,
    roll: isMob ? null : rollView(strikes[0]?.attacker.roll ?? null, t("Attack.yourRoll")),
    odds: strikes.slice(0, MOST_ODDS_SHOWN).map((strike) => oddsRow(strike, isMob, referee)),
    moreOdds: Math.max(0, strikes.length - MOST_ODDS_SHOWN),
  };
}
