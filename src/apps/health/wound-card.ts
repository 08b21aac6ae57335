// One line for a wound dealt outside an exchange. While the victim exists, it says what their log does.
import { shownOnCard } from "../../data/actor/appearance";
import { WoundCardModel } from "../../data/message/wound";
import { listWords, t } from "../../host/i18n";
import { findActor } from "../../host/system";
import { harmOf, type Condition } from "../../rules/exchange/verdict";
import { woundFor, WOUNDS } from "../../rules/health/wounds";
import { requireActor } from "../../services/rolls/rolls";
import { undoEventAsking } from "../history/undo-dialog";
import { followedForOffers, offersByLine, PASSION_ACTIONS, type OffersView } from "../passion/offers";
import { registerCard } from "../shared/cards";

interface WoundCardView {
  name: string;
  /** What the wound did when it fell. There is none once it is off the victim, or they are gone. */
  level: Condition | null;
  facts: string;
  /** Why the victim no longer has the wound. */
  voided: string | null;
  canUndo: boolean;
  passion?: OffersView;
}

const woundFacts = (
  { finalDamage, note, softenedBy }: WoundCardModel,
  ...more: (string | false | null | undefined)[]
): string =>
  listWords([
    t("WoundCard.damage", { damage: finalDamage }),
    note,
    softenedBy && t("Passion.softenedBy", { passion: softenedBy }),
    ...more,
  ]);

function woundCardView(card: WoundCardModel): WoundCardView {
  const { name } = shownOnCard(card.victim);
  const actor = findActor(card.victim.uuid);
  const landing = actor?.system.health?.landings[card.key];
  const dealt = woundFor({ finalDamage: card.damageTaken });
  if (!dealt && card.softenedBy && !card.undone) {
    return { name, level: null, facts: woundFacts(card), voided: t("Passion.shruggedOff"), canUndo: false };
  }
  if (!actor || !dealt || !landing || landing.cleared) {
    const isUndone = actor?.system.log?.[card.key]?.undone ?? card.undone;
    const voided = isUndone
      ? t("WoundCard.undone")
      : actor && t(landing || actor.system.log?.[card.key] ? "WoundCard.unmarked" : "WoundCard.healed");
    return { name, level: null, facts: woundFacts(card), voided, canUndo: false };
  }
  const { marks, condition } = actor.system.health;
  const mark = marks.find(({ id }) => id === card.key);
  if (!mark) return { name, level: null, facts: woundFacts(card), voided: t("WoundCard.healed"), canUndo: false };
  const { effect, still, fellsMinion } = harmOf(dealt, landing);
  const now = mark.level < landing.level ? WOUNDS[mark.level] : fellsMinion && "defeated";
  const facts = woundFacts(
    card,
    now && t("WoundCard.now", { condition: t(`Outcome.${now}`) }),
    still && still === condition && t("WoundCard.still", { condition: t(`Outcome.${still}`) }),
  );
  return { name, level: effect, facts, voided: null, canUndo: actor.isOwner && card.key in actor.system.log };
}

export function registerWoundCard(): void {
  registerCard(WoundCardModel, {
    template: "health/wound-card",
    context: (card): WoundCardView => ({ ...woundCardView(card), passion: offersByLine(card.parent).get("") }),
    line: (card) =>
      t(card.undone ? "WoundCard.lineUndone" : "WoundCard.line", { name: card.victim.name, facts: woundFacts(card) }),
    follows: ({ victim, parent }) => [victim.uuid, ...followedForOffers(parent)],
    showsUndone: true,
    actions: { ...PASSION_ACTIONS, undo: ({ victim, key }) => undoEventAsking(requireActor(victim), key) },
  });
}
