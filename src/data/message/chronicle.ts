import { group, list, text } from "../fields";
import { formatSchema } from "../format";

const deathSchema = () => ({ ...formatSchema(), uuid: text(), name: text(), img: text() });

/** A Chosen's death. It is drawn from the chronicle's facts, and is deleted if the death is taken back. */
export class DeathCardModel extends foundry.abstract.TypeDataModel<ReturnType<typeof deathSchema>, ChatMessage> {
  static override defineSchema = deathSchema;
}

const recapSchema = () => ({
  ...formatSchema(),
  evening: text(),
  title: text(),
  entries: list(group({ kind: text(), title: text(), text: text() })),
});

/** An evening of the chronicle, as every player could read it when it was posted. */
export class RecapCardModel extends foundry.abstract.TypeDataModel<ReturnType<typeof recapSchema>, ChatMessage> {
  static override defineSchema = recapSchema;
}
