// The card of a Chosen's death, and what can be done about one of the fallen.
import { bandOf } from "../../data/actor/band";
import { storedAnnals } from "../../data/chronicle/annals";
import { DeathCardModel } from "../../data/message/chronicle";
import { capitalised, t } from "../../host/i18n";
import { findActor } from "../../host/system";
import type { Known } from "../../rules/chronicle/facts";
import { spoilsOf } from "../../services/band/spoils";
import { chosenOf } from "../../services/character/ledger";
import { bequeath, deathOfActor, makeSuccessor, successorOf } from "../../services/chronicle/death";
import { deathSentence } from "../../services/chronicle/tell-fights";
import { Voice } from "../../services/chronicle/voice";
import { actorAt } from "../../services/health/actor-step";
import { openCreation } from "../character/creation-window";
import { deedsView } from "../chronicle/deeds-view";
import type { Actions } from "../shared/actions";
import { registerCard } from "../shared/cards";
import { showSheet } from "../shared/detached";

export interface FallenView {
  uuid: string;
  name: string;
  /** How they died. */
  sentence: string;
  date: string;
  canBequeath: boolean;
  /** The label of the button, for the dead one's owners. */
  successor: string;
}

export function fallenView(death: Known<"death">): FallenView {
  const { uuid, name } = death.who;
  const actor = findActor(uuid);
  const isMine = !!actor?.isOwner && actor.system.health.dead;
  return {
    uuid,
    name,
    sentence: capitalised(deathSentence(new Voice(storedAnnals()), death)),
    date: death.tale.date,
    canBequeath: isMine && !!(bandOf(actor) ?? findActor(death.band?.id)) && spoilsOf([actor]).length > 0,
    successor: isMine ? t(successorOf(uuid) ? "Chronicle.Death.openSuccessor" : "Chronicle.Death.successor") : "",
  };
}

async function openSuccessor(dead: Actor): Promise<void> {
  const heir = await makeSuccessor(dead);
  if (heir) await (chosenOf(heir).inPlay ? showSheet(heir) : openCreation(heir));
}

export const DEATH_ACTIONS: Actions<unknown> = {
  bequeath: (_subject, { dead = "" }) => bequeath(actorAt(dead)),
  successor: (_subject, { dead = "" }) => openSuccessor(actorAt(dead)),
};

export function registerDeathCard(): void {
  registerCard(DeathCardModel, {
    template: "chronicle/death-card",
    context({ uuid, name, img }) {
      const death = deathOfActor(uuid);
      return {
        name,
        img,
        ...(death && { fallen: fallenView(death), passions: death.passions, deeds: deedsView({ uuid }) }),
      };
    },
    line: ({ name }) => t("Chronicle.Death.line", { name }),
    follows: ({ uuid }) => [uuid],
    actions: DEATH_ACTIONS,
  });
}
