import { decideApproval } from "../../services/crafting/approval";
import { duration } from "../../services/crafting/terms";
import { ApprovalCardModel } from "../../data/message/approval";
import { WorkCardModel } from "../../data/message/work";
import { t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { isStage } from "../../rules/crafting/project";
import { sum } from "../../rules/numbers";
import type { Action } from "../shared/actions";
import { registerCard } from "../shared/cards";
import { artifactAt } from "../../services/crafting/step";
import { diceOf } from "./history";
import { ARTIFACT_ACTIONS } from "./project-actions";

const decide =
  (verdict: "granted" | "declined"): Action<ApprovalCardModel> =>
  ({ uuid, parent }) => {
    const artifact = artifactAt(uuid);
    if (artifact.approval !== "asked" || artifact.approvalCard !== parent.id) refuse("staleApproval");
    return decideApproval(artifact, verdict);
  };

export function registerCraftingCards(): void {
  registerCard(WorkCardModel, {
    template: "crafting/cards/work",
    context: (card) => ({
      ...card.toObject(),
      rolls: card.rolls.map((roll) => ({ ...roll, dice: diceOf(roll) })),
      gain: sum(card.rolls.map(({ gain }) => gain)),
      time: duration(card.days),
      secret: !card.rolls.length,
      designed: card.ending === "passed" && (card.task !== "construction" || !card.rolls.length),
      stage: isStage(card.task) && card.task,
    }),
    line: ({ name, task, days }) => [name, t(`Craft.Task.${task}`), duration(days)].join(" · "),
    actions: ARTIFACT_ACTIONS,
  });
  registerCard(ApprovalCardModel, {
    template: "crafting/cards/approval",
    context: (card) => ({ ...card.toObject(), isGM: game.user.isGM }),
    line: ({ name, verdict }) => `${name} · ${t(`Craft.Approval.${verdict}`)}`,
    actions: { ...ARTIFACT_ACTIONS, approveProject: decide("granted"), declineProject: decide("declined") },
  });
}
