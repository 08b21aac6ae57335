import { answerCard } from "../../services/crafting/means-changes";
import { MeansChangeModel } from "../../data/message/means-change";
import { t } from "../../host/i18n";
import { openProject } from "../item/artifact-actions";
import { registerCard } from "../shared/cards";

interface MeansCardView extends Pick<MeansChangeModel, "uuid" | "name" | "img" | "lines" | "odds" | "verdict"> {
  kicker: string;
  isGM: boolean;
  isVoid: boolean;
}

function meansCardView({ uuid, name, img, lines, odds, verdict }: MeansChangeModel): MeansCardView {
  const isVoid = verdict === "declined" || verdict === "withdrawn";
  return { uuid, name, img, lines, odds, verdict, isVoid, kicker: t("Workshop.changed"), isGM: game.user.isGM };
}

export function registerMeansCard(): void {
  registerCard(MeansChangeModel, {
    template: "crafting/cards/means-change",
    context: meansCardView,
    line: ({ name, lines, verdict }) => [name, ...lines, t(`Workshop.Verdict.${verdict}`)].join(" · "),
    actions: {
      openProject,
      approveChange: (card) => answerCard(card, "granted"),
      declineChange: (card) => answerCard(card, "declined"),
    },
  });
}
