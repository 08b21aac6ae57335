// The card that asks the GM. Each topic is a row that says what the card shows and what its two buttons do.
import { findArtifact, type ArtifactModel } from "../../data/item/artifact";
import { ideaOf } from "../../data/item/blueprint";
import { AskCardModel, type AskTopic } from "../../data/message/ask";
import { t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { fingerprintOf } from "../../rules/crafting/fingerprint";
import { rateIdea } from "../../rules/crafting/rating";
import { allowPurchase, declinePurchase } from "../../services/character/experience";
import { approve, projectAskedBy, turnBack } from "../../services/crafting/approval";
import { approvalTermsOf, meansLines, wordTerms } from "../../services/crafting/approval-terms";
import { answerCard } from "../../services/crafting/means-changes";
import { forecastInputs } from "../../services/crafting/outlook";
import { purchaseView } from "../character/experience";
import { outlookView } from "../crafting/planning-view";
import { openProject } from "../item/artifact-actions";
import { registerCard } from "../shared/cards";

interface Topic {
  /** What `templates/ask/card.hbs` shows in place of the card's own data, or beside it. */
  show(card: AskCardModel, project: ArtifactModel | null): Record<string, unknown>;
  approve(card: AskCardModel): Promise<void>;
  /** The GM declines, and the player who asked withdraws. */
  decline(card: AskCardModel): Promise<void>;
}

const TOPICS: Record<AskTopic, Topic> = {
  approval: {
    // The rating and the cost are worked out here, from the very terms that Approve checks.
    show: ({ terms, rating, power, usefulness, features, lines }, project) => ({
      outlook: project && outlookView(project),
      hasChanged: !!project && !!terms && fingerprintOf(terms) !== fingerprintOf(approvalTermsOf(project)),
      detail: t("Craft.ratingOf", { rating: terms ? rateIdea(ideaOf(terms)).rating : rating }),
      terms: terms && [
        ...wordTerms(terms),
        { label: t("Craft.Tab.tools"), lines: project ? meansLines(project) : lines },
      ],
      lines: terms ? [] : [`${t("Craft.power")} ${power}`, `${t("Craft.usefulness")} ${usefulness}`, features],
      warning: terms?.destroysOriginal && t("Craft.destroys", { name: terms.sourceName || t("Craft.theOriginal") }),
      note: terms?.route === "copy" && !terms.destroysOriginal && t("Craft.keepsOriginal"),
      whyNot: !terms && t("Craft.approveOnSheet"),
    }),
    approve: (card) => (card.terms ? approve(projectAskedBy(card)) : refuse("projectChanged", { name: card.name })),
    decline: (card) => turnBack(projectAskedBy(card), game.user.isGM ? "declined" : "withdrawn"),
  },
  meansChange: {
    show: ({ verdict, odds }) => (verdict === "declined" || verdict === "withdrawn" ? { isVoid: true } : { odds }),
    approve: (card) => answerCard(card, "granted"),
    decline: (card) => answerCard(card, "declined"),
  },
  purchase: {
    show: (card) => ({ ...(card.purchase && purchaseView(card, card.parent.id ?? "", card.purchase)), isActor: true }),
    approve: ({ parent }) => allowPurchase(parent),
    decline: ({ parent }) => declinePurchase(parent),
  },
};

const topicOf = ({ parent }: AskCardModel): AskTopic => parent.type as AskTopic;

/** The project that an unanswered card asks about, if this user may look at it. */
function waitingProject(card: AskCardModel): ArtifactModel | null {
  const project = topicOf(card) === "approval" && card.verdict === "asked" ? findArtifact(card.uuid) : null;
  return project?.parent.testUserPermission(game.user, "OBSERVER") ? project : null;
}

function verdictWords(card: AskCardModel): string {
  const { verdict } = card;
  return t(verdict === "asked" || verdict === "told" ? `Ask.${verdict}` : `Ask.${topicOf(card)}.${verdict}`);
}

export function registerAskCard(): void {
  registerCard(AskCardModel, {
    template: "ask/card",
    context(card) {
      const { uuid, name, img, verdict, lines, parent } = card;
      const [topic, status, { isGM }] = [topicOf(card), verdictWords(card), game.user];
      const common = { uuid, name, img, verdict, lines, topic, status, isGM, isAsker: parent.isAuthor };
      return { ...common, kicker: t(`Ask.${topic}.title`), ...TOPICS[topic].show(card, waitingProject(card)) };
    },
    line: (card) => [card.name, t(`Ask.${topicOf(card)}.title`), ...card.lines, verdictWords(card)].join(" · "),
    follows(card) {
      const project = waitingProject(card);
      return project ? forecastInputs(project) : card.purchase || card.verdict === "asked" ? [card.uuid] : [];
    },
    actions: {
      openProject,
      approveAsk: (card) => TOPICS[topicOf(card)].approve(card),
      declineAsk: (card) => TOPICS[topicOf(card)].decline(card),
    },
  });
}
