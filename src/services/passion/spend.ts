// Spending a Passion Point on a card: to raise a roll of one's own, or to soften a wound just taken.
import { publicName } from "../../data/actor/appearance";
import { setting } from "../../data/settings";
import type { Asker } from "../../host/commands/command";
import { t } from "../../host/i18n";
import { refuse, refuseIf, requireOptions, type RefusalCode } from "../../host/refusal";
import { findActor, isCharacter } from "../../host/system";
import { afterEffects, eventEffects } from "../../rules/conditions/log";
import { requireOneOf } from "../../rules/errors";
import { PASSION_USES, type PassionUse } from "../../rules/rolls/rolls";
import { announceStrikes, findExchange, trustedExchange } from "../exchange/card";
import { actorAt } from "../health/actor-step";
import { spendFromSheet, whyCannotSpend, type SheetSpending } from "../health/passion";
import { restoreCard } from "../history/cards";
import { defineStep, stepWords, type Decision } from "../history/steps";
import { withWithdrawals } from "../history/undo";
import { requireControl } from "../rolls/rolls";
import { blowChances } from "./blows";
import type { Chance, ChanceFinder, PassionGain } from "./chance";
import { callChances, checkChances } from "./checks";
import { deedChances } from "./deeds";
import { passionsOf } from "./spenders";
import { storyChances } from "./stories";
import { hasSpentThisRound, pointsSpent, STEP_KINDS, whyTooLate } from "./timing";
import { woundChances } from "./wounds";

/** A kind of card on which a point can be spent adds a row here. */
const FINDERS: ChanceFinder[] = [blowChances, deedChances, checkChances, callChances, woundChances, storyChances];

const chancesOn: ChanceFinder = (card, isFor) => FINDERS.flatMap((find) => find(card, isFor));

/** A chance that it is not too late for. `gain` is null if a point cannot be spent on it just now. */
export interface PassionOffer {
  actor: Actor;
  chance: Chance;
  gain: PassionGain | null;
}

/** The recent rolls and wounds on this card of the characters whom this user owns, if they have a Passion. */
export function offersOn(card: ChatMessage): PassionOffer[] {
  const isFor = (uuid: string): boolean => {
    const actor = findActor(uuid);
    return isCharacter(actor) && actor.isOwner && passionsOf(actor).length > 0;
  };
  return chancesOn(card, isFor).flatMap((chance) => {
    const actor = actorAt(chance.who.uuid);
    if (chance.whyClosed || whyTooLate(actor, card, chance)) return [];
    const isOpen = setting("passionOnCards") && !whyCannotSpend(actor) && !hasSpentThisRound(actor, card, chance);
    return { actor, chance, gain: isOpen ? chance.gain() : null };
  });
}

/** What is asked for. `part` is left out for the card's weightiest chance. */
interface Spending {
  uuid: string;
  card: string;
  part?: string;
  passion: string;
  /** The step in which the asker last saw this actor spend a point, so that a second click is known for one. */
  seen: string;
}

const latestSpending = (actor: Actor): string => pointsSpent(actor).at(-1)?.id ?? "";

/** The chance that is meant. It refuses if a point cannot be spent on it. */
function chanceMeant(use: PassionUse, { uuid, card: cardId, part, passion }: Spending, wasSent = false): Chance {
  const actor = actorAt(uuid);
  const words = { name: publicName(actor) };
  if (!setting("passionOnCards")) refuse("passionOnCardsOff");
  refuseIf(whyCannotSpend(actor));
  if (!passionsOf(actor).length) refuse("noPassion", words);
  if (actor.items.get(passion)?.type !== "passion") refuse("notTheirPassion", words);
  const card = game.messages.get(cardId) ?? refuse("noCard");
  if (findExchange(cardId)?.isOld) refuse("roundPassed");
  const whyNot = (chance: Chance): RefusalCode | null =>
    (chance.whyClosed || whyTooLate(actor, card, chance, wasSent)) ??
    (hasSpentThisRound(actor, card, chance) ? "passionSpent" : chance.gain() ? null : "passionInVain");
  const all = chancesOn(card, (one) => one === uuid).filter((one) => one.use === use && (!part || one.part === part));
  if (!all.length) refuse(use === "raise" ? "notTheirRoll" : "notTheirWound", words);
  const open = all.filter((chance) => !whyNot(chance));
  return open.find((chance) => chance.gain()?.isFelling) ?? open.at(-1) ?? refuse(whyNot(all.at(-1)!)!, words);
}

async function decideSpending(use: PassionUse, spending: Spending, asker: Asker): Promise<Decision | null> {
  const { uuid, card, passion, seen } = spending;
  const actor = actorAt(uuid);
  const latest = pointsSpent(actor).at(-1);
  if (latest && latest.id !== seen && latest.card === card && latest.kind === STEP_KINDS[use]) return null;
  await restoreCard(card, asker);
  if (findExchange(card)) await trustedExchange(card, asker);
  const chance = chanceMeant(use, spending, true);
  const { name: note } = actor.items.get(passion)!;
  // Every client has the card and the step, and a Passion can tell who an unseen foe is.
  const name = chance.who.hidden ? t("Passion.unnamed") : note;
  const step = chance.take({ use, name, key: asker.id }, asker);
  const spend = { kind: "spend", amount: actor.system.passionPoints.max, note } as const;
  return withWithdrawals({
    ...step,
    card,
    summary: stepWords(STEP_KINDS[use], { name: chance.who.name, passion: name }),
    effects: [
      ...step.effects,
      ...eventEffects(uuid, afterEffects(actor.system, uuid, step.effects), { [asker.id]: spend }),
    ],
  });
}

/** It starts with the card's id, so that the card is drawn again while the request waits. */
export const spendingSubject = (cardId: string | null, uuid: string | null): string => `${cardId} passion ${uuid}`;

const defineSpending = <Use extends PassionUse>(
  kind: (typeof STEP_KINDS)[Use],
  use: Use,
): ((spending: Spending) => Promise<string>) =>
  defineStep<Spending>(kind, {
    subject: ({ card, uuid }) => spendingSubject(card, uuid),
    authorise: ({ uuid }, user) => requireControl(actorAt(uuid), user),
    decide: (spending, asker) => decideSpending(use, spending, asker),
    onDone: announceStrikes,
  });

const REQUESTS = { raise: defineSpending("raiseRoll", "raise"), soften: defineSpending("softenWound", "soften") };

export interface PassionOptions extends SheetSpending {
  /** The card with the roll or the wound. */
  on?: ChatMessage;
  to?: PassionUse;
  /** The line of a card that has several, such as a key of `card.system.strikes`. */
  strike?: string;
}

/**
 * Spends a point on `passion`: `to` raise a roll or soften a wound `on` a card, or else to ignore wound penalties. With
 * no Passion, it is spent for a `reason` that the GM will judge.
 */
export async function spendPassion(actor: Actor, options: PassionOptions = {}): Promise<void> {
  const { passion, on, to, strike } = requireOptions(options);
  if (on === undefined && to === undefined) return spendFromSheet(actor, options);
  requireControl(actor);
  const use = requireOneOf("to", to, PASSION_USES);
  if (!(on instanceof ChatMessage)) refuse("noCard");
  const spending = {
    uuid: actor.uuid ?? "",
    card: on.id ?? "",
    part: strike,
    passion: (passion?.actor?.uuid === actor.uuid && passion?.id) || "",
    seen: latestSpending(actor),
  };
  await REQUESTS[use]({ ...spending, part: chanceMeant(use, spending).part });
}
