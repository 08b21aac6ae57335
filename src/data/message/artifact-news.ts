import { appearanceSchema } from "../actor/appearance";
import { choice, flag, optionalGroup, text } from "../fields";
import { cardStateSchema } from "../history/card-state";
import { aboutSchema } from "./about-artifact";

const newsSchema = () => ({
  ...aboutSchema(),
  event: choice(["given", "destroyed"]),
  /** The giver, or the crafter who took it apart. A gift from the Items directory has none. */
  by: optionalGroup(appearanceSchema()),
  recipient: optionalGroup(appearanceSchema()),
  /** The name of the copy for which it was taken apart. */
  copy: text(),
  undone: flag(),
  ...cardStateSchema(),
  /** The part of its step that it tells of. */
  part: text(),
});

/** Tells the table that an artifact or plans changed hands, or that an original was taken apart. */
export class NewsCardModel extends foundry.abstract.TypeDataModel<ReturnType<typeof newsSchema>, ChatMessage> {
  static override defineSchema = newsSchema;

  override prepareBaseData(): void {
    this.undone ||= this.history.isUndone || this.history.undoneParts.includes(this.part);
  }
}
