import { paintCard } from "../apps/shared/cards";
import { RequestModel } from "../host/request-model";

export class CroweMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  override get visible(): boolean {
    return !(this.system instanceof RequestModel) && super.visible;
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    await paintCard(this, element);
    return element;
  }
}
