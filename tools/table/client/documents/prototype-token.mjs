import { SchemaField } from "../data/container-fields.mjs";
import { DataModel } from "../data/data-model.mjs";
import { flag, tokenFields } from "./schema.mjs";

/** What an actor's new tokens start from. It is stored in the actor, and is no document. */
class PrototypeToken extends DataModel {
  static defineSchema = () => ({ ...tokenFields(), randomImg: flag() });

  get actor() {
    return this.parent;
  }

  toObject(source) {
    return { ...super.toObject(source), actorId: this.parent.id };
  }

  update(changes, options) {
    return this.parent.update({ prototypeToken: changes }, options);
  }
}

export class PrototypeTokenField extends SchemaField {
  constructor() {
    super(PrototypeToken.defineSchema());
  }

  initialize(data, parent) {
    return new PrototypeToken(data, { parent, cleaned: true });
  }
}
