// Format 3 keeps steps in the history and requests on their askers, counts time where format 2 dated it, and
// seals secrets.
import { isFiled, stepOfCard } from "../../data/history/journal";
import { livedMoments } from "../../data/history/lived";
import { DowntimeCardModel } from "../../data/message/downtime";
import { OldRequestModel } from "../../data/message/old-request";
import { saveSetting } from "../../data/settings";
import { actorsInPlay } from "../../host/actors-in-play";
import { worldTime } from "../../host/calendar";
import type { Asker, Write } from "../../host/commands/command";
import { newRequest, storeRequest } from "../../host/commands/stored-requests";
import { valueAt } from "../../rules/plain-data";
import { withHarmCard } from "../conditions/harm";
import { KEPT_STEPS } from "../history/ageing";
import { createPages, pageOf, stepWords, takeStepFor } from "../history/steps";
import { carriedUpdate } from "../moves/carried-conditions";
import { storeAskedPurchases } from "./ask-cards";
import { uncountedDays, undatedActor, undatedArtifact } from "./clock-readings";
import type { Migration } from "./migration";
import { isUnfinishedStretch, oldStretchSteps } from "./old-downtimes";
import { convertedRequest, oldStandInSteps } from "./old-requests";
import { sealedDesign, sealedWorkCard, secretJournalWrites } from "./old-secrets";
import { cardsOf, oldAwardSteps, oldRoundSteps, withoutDeclarations } from "./old-steps";

const oldRequests = (): OldRequestModel[] =>
  game.messages.contents
    .flatMap(({ system }) => (system instanceof OldRequestModel ? [system] : []))
    .sort((a, b) => a.parent.timestamp! - b.parent.timestamp!);

/** Their orders are below zero, so they come before any step that a player has made since the system was updated. */
async function fileOldSteps(): Promise<unknown> {
  const steps = [
    ...oldAwardSteps(),
    ...oldStretchSteps(),
    ...oldRoundSteps(),
    ...oldRequests().flatMap(oldStandInSteps),
  ]
    .sort((a, b) => a.at - b.at)
    .slice(-KEPT_STEPS)
    .map((step, place, all) => ({ ...step, order: place - all.length }))
    .filter(({ id }) => !isFiled(id));
  return steps.length && createPages(steps.map(pageOf));
}

const countLastDays = (asker: Asker): Promise<unknown> =>
  takeStepFor("countDays", { ...asker, id: foundry.utils.randomID() }, () => ({
    summary: stepWords("hoursPass"),
    ...withHarmCard(actorsInPlay().flatMap(uncountedDays)),
  }));

/** A stretch that was cut off halfway is taken back whole. */
async function undoUnfinished(): Promise<unknown> {
  const steps = cardsOf(DowntimeCardModel)
    .filter(isUnfinishedStretch)
    .flatMap(({ parent }) => stepOfCard(parent.id)?.id ?? []);
  return steps.length && storeRequest(newRequest("undoStep", `undo ${steps}`, { steps }));
}

/** These read the dates that the documents' own upgrades remove. `lived` is set last, and marks them as done. */
function worldWrites(asker: Asker): Write[] {
  if ("world" in livedMoments()) return [];
  const requests = oldRequests().flatMap((old, place, all): Write[] => {
    const request = convertedRequest(old, place - all.length);
    return [async () => request && storeRequest(request, request.user), () => old.parent.delete()];
  });
  return [
    fileOldSteps,
    () => countLastDays(asker),
    undoUnfinished,
    ...requests,
    () => saveSetting("lived", JSON.stringify({ ...livedMoments(), world: worldTime() })),
  ];
}

export const FORMAT_3: Migration = {
  format: 3,
  World: (asker) => [...secretJournalWrites(), ...worldWrites(asker)],
  Actor: (source, document) => ({
    ...storeAskedPurchases(source),
    ...undatedActor(source, document),
  }),
  Item: (source, document) => ({
    ...carriedUpdate(source.system),
    ...undatedArtifact(source, document),
    ...sealedDesign(source),
  }),
  ChatMessage(source, document) {
    const step = stepOfCard(String(valueAt(source, "_id")));
    return {
      ...withoutDeclarations(source),
      ...(step ? { "system.history.step": step.id } : sealedWorkCard(document)),
    };
  },
};
