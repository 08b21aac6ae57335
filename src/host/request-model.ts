import { t } from "./i18n";
import { notify } from "./refusal";

const requestSchema = () => {
  const textField = () => new foundry.data.fields.StringField({ required: true, initial: "" });
  return {
    action: textField(),
    /** Names what is being changed, so that a second click is known for a repeat. */
    subject: textField(),
    /** JSON, because Foundry would expand the dots in an object's keys. */
    payload: textField(),
    refusal: textField(),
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
