import { contentOf, prepareCard } from "../apps/shared/cards";
import { OldRequestModel } from "../data/message/old-request";

export class CroweMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  override get visible(): boolean {
    return !(this.system instanceof OldRequestModel) && super.visible;
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    await prepareCard(this);
    return super.renderHTML(options);
  }

  protected override async _preCreate(
    data: ChatMessage.CreateData,
    options: ChatMessage.Database.PreCreateOptions,
    user: User,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const content = contentOf(this);
    if (content) this.updateSource({ content });
  }

  /** A card's stored line follows its data in the same write. */
  protected override async _preUpdate(
    changes: ChatMessage.UpdateData,
    options: ChatMessage.Database.PreUpdateOptions,
    user: User,
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    if (!("system" in changes || "whisper" in changes)) return;
    const after = this.clone(undefined, { keepId: true });
    after.updateSource(foundry.utils.deepClone(changes));
    const content = contentOf(after);
    if (content) changes.content = content;
  }
}
