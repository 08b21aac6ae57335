import { text } from "../fields";
import { formatSchema } from "../format";

const admissionSchema = () => ({ ...formatSchema(), uuid: text(), name: text() });

/** Tells the GM that a Chosen is finished. All else that it shows is read from that Chosen, as they are now. */
export class AdmissionCardModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof admissionSchema>,
  ChatMessage
> {
  static override defineSchema = admissionSchema;
}
