// The self-check's documents carry a flag, so that they can be found even after a run that was cut off.
import { requestsAnswered } from "../../../host/commands/requests";
import { t } from "../../../host/i18n";
import { refuse } from "../../../host/refusal";
import { SYSTEM_ID } from "../../../host/system";
import { STAGES } from "../../../rules/crafting/design";
import { SUPERB } from "../../../rules/rolls/ladder";
import { forgetStepsOf } from "../../../services/history/steps";
import type { Bench } from "./step";

/** Spread this into the data of an Actor, Item, JournalEntry or Scene that a step makes. */
export const temporary = (): { name: string; flags: object } => ({
  name: t("SelfCheck.name"),
  flags: { [SYSTEM_ID]: { selfCheck: game.user.id } },
});

export async function makeBench(): Promise<Bench> {
  const types = Item.TYPES.filter((type) => type in CONFIG.Item.dataModels && !type.includes("."));
  const skills = STAGES.map((stage) => ({ name: stage, type: "skill" as const, system: { level: SUPERB } }));
  const items = [...types.map((type) => ({ name: t("SelfCheck.name"), type })), ...skills];
  const actors = await Actor.createDocuments([
    { ...temporary(), type: "chosen", items, system: { attributes: { intelligence: SUPERB } } },
    { ...temporary(), type: "npc", system: { standingDefense: "ask" } },
  ]);
  const made = (type: string): Actor => actors.find((actor) => actor.type === type) ?? refuse("noActor");
  return { chosen: made("chosen"), npc: made("npc") };
}

/** Another GM who is online may be in the middle of a run. */
function isLeftOver(document: object): boolean {
  const runner = foundry.utils.getProperty(document, `flags.${SYSTEM_ID}.selfCheck`);
  return typeof runner === "string" && (runner === game.user.id || !game.users.get(runner)?.active);
}

/** Removes the temporary documents, with the steps and cards that they gave rise to. */
export async function removeTemporaryDocuments(): Promise<void> {
  const actors = game.actors.filter(isLeftOver);
  // A run that was cut off may have left a request, whose step is finished first.
  if (actors.length) await requestsAnswered();
  await forgetStepsOf(actors);
  const cards = game.messages.filter(({ speaker }) => actors.some(({ id }) => id === speaker.actor));
  // The actors go last, because the cards are found through them.
  const documents = [
    ...cards,
    ...game.journal.filter(isLeftOver),
    ...game.scenes.filter(isLeftOver),
    ...game.items.filter(isLeftOver),
    ...actors,
  ];
  for (const document of documents) await document.delete();
}
