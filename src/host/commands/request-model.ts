import { t } from "../i18n";
import { notify } from "../refusal";

const requestSchema = () => {
  const textField = () => new foundry.data.fields.StringField({ required: true, initial: "" });
  return {
    /** The name of the command. */
    action: textField(),
    /** Names what is being changed, as its asker saw it, so that a second click can be recognised. */
    subject: textField(),
    /** JSON, because Foundry would expand the dots in an object's keys. */
    payload: textField(),
  };
};

/** A request to the acting GM. It is a chat message, never shown, so that it outlasts an absent GM. */
export class RequestModel extends foundry.abstract.TypeDataModel<ReturnType<typeof requestSchema>, ChatMessage> {
  static override defineSchema = requestSchema;

  // A request may carry dice, so taking it back or changing it would be a free re-roll.
  protected override async _preUpdate(): Promise<boolean> {
    return game.user.isGM;
  }

  protected override async _preDelete(): Promise<boolean> {
    if (!game.user.isGM) notify(t("Refusal.requestWaits"), "warning");
    return game.user.isGM;
  }
}

/** Why a request was refused or failed, or "" if it was carried out. It travels in the options of the deletion. */
export interface Answer {
  clanCrowe: { problem: string };
}

/** The id of the card that a request posts. The request's own id is taken, since it is a chat message too. */
export const cardIdFor = (requestId: string): string => [...requestId].reverse().join("");
