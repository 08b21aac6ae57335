// What a token does because of the combats that it is in.
import { ArrayField, ObjectField } from "../data/container-fields.mjs";
import * as scene from "./scene.mjs";

/** The uuids of the tokens that this tab is deleting. */
const deleting = new Set();

export class TokenDocument extends scene.TokenDocument {
  static defineSchema() {
    return { ...super.defineSchema(), _movementHistory: new ArrayField(new ObjectField()) };
  }

  get movementHistory() {
    return this._movementHistory;
  }

  async clearMovementHistory() {
    await this.update({ _movementHistory: [] });
  }

  /** A token in a combat that has begun leaves a trail. */
  async _preUpdate(changes, options, user) {
    const { x = this.x, y = this.y } = changes;
    if ((x !== this.x || y !== this.y) && this.combatant?.parent.started)
      changes._movementHistory = [...this._source._movementHistory, { x, y }];
    return super._preUpdate(changes, options, user);
  }

  static async _preDeleteOperation(tokens) {
    for (const { uuid } of tokens) deleting.add(uuid);
  }

  /** Their Combatants go after them, and do not come back if the tokens do. */
  static async _onDeleteOperation(tokens) {
    const own = tokens.filter(({ uuid }) => deleting.delete(uuid));
    for (const combat of game.combats) {
      const ids = own.flatMap((token) => combat.getCombatantsByToken(token)).map(({ id }) => id);
      if (ids.length) await combat.deleteEmbeddedDocuments("Combatant", ids);
    }
  }
}
