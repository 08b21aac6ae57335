import { text } from "../fields";

const oldRequestSchema = () => ({ action: text(), subject: text(), payload: text() });

/** Before data format 3 a request to the GM was a hidden chat message. One may have waited through the upgrade. */
export class OldRequestModel extends foundry.abstract.TypeDataModel<ReturnType<typeof oldRequestSchema>, ChatMessage> {
  static override defineSchema = oldRequestSchema;
}
