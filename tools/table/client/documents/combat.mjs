import { LEVELS } from "../../common/constants.mjs";
import { DocumentIdField } from "../data/value-fields.mjs";
import { Hooks } from "../hooks.mjs";
import { ClientDocument } from "./client-document.mjs";
import { common, EmbeddedCollectionField, flag, ForeignDocumentField, image, number, text, typed } from "./schema.mjs";

export class Combat extends ClientDocument {
  static documentName = "Combat";

  static defineSchema() {
    return {
      ...common(),
      ...typed("Combat", "base"),
      scene: new ForeignDocumentField("Scene"),
      combatants: new EmbeddedCollectionField("Combatant"),
      active: flag(),
      round: number(0),
      turn: number(),
    };
  }

  prepareDerivedData() {
    this.setupTurns();
    this.current ??= this._state;
  }

  get _state() {
    return {
      round: this.round,
      turn: this.turn,
      combatantId: this.combatant?.id ?? null,
      tokenId: this.combatant?.tokenId ?? null,
    };
  }

  get started() {
    return this.round > 0;
  }

  get isActive() {
    return this.active && (!this.scene || this.scene.isView);
  }

  get visible() {
    return true;
  }

  get combatant() {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  setupTurns() {
    return (this.turns = this.combatants.contents.sort(this._sortCombatants));
  }

  _sortCombatants(a, b) {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  getCombatantsByToken(token) {
    return this.combatants.filter(({ tokenId }) => tokenId === (token.id ?? token));
  }

  getCombatantsByActor(actor) {
    return actor.isToken
      ? this.getCombatantsByToken(actor.token)
      : this.combatants.filter(({ actorId }) => actorId === (actor.id ?? actor));
  }

  async activate() {
    await Combat.updateDocuments(game.combats.map(({ id }) => ({ _id: id, active: id === this.id })));
    return this;
  }

  async _advance(hook, changes, direction) {
    Hooks.callAll(hook, this, changes, { direction });
    await this.update(changes, { direction });
    return this;
  }

  startCombat() {
    return this._advance("combatStart", { round: 1, turn: 0 }, 1);
  }

  nextTurn() {
    const turn = (this.turn ?? -1) + 1;
    return this.started && turn < this.turns.length
      ? this._advance("combatTurn", { round: this.round, turn }, 1)
      : this.nextRound();
  }

  nextRound() {
    return this._advance("combatRound", { round: this.round + 1, turn: this.turn === null ? null : 0 }, 1);
  }

  previousTurn() {
    return this.turn
      ? this._advance("combatTurn", { round: this.round, turn: this.turn - 1 }, -1)
      : this.previousRound();
  }

  previousRound() {
    const turn = Math.max(0, this.turns.length - 1);
    return this._advance("combatRound", { round: Math.max(0, this.round - 1), turn }, -1);
  }

  async clearMovementHistories(combatants = this.combatants) {
    for (const { token } of combatants) await token?.clearMovementHistory();
  }

  /** Asks first, as Foundry does. */
  async endCombat() {
    const yes = { callback: () => this.delete() };
    await foundry.applications.api.DialogV2.confirm({
      window: { title: "End Combat" },
      content: "<p>End this encounter?</p>",
      yes,
    });
    return this;
  }

  rollAll(options) {
    return this.rollInitiative(
      this.combatants.filter((entry) => entry.isOwner && entry.initiative === null).map(({ id }) => id),
      options,
    );
  }

  async setInitiative(id, initiative) {
    await this.combatants.get(id, { strict: true }).update({ initiative });
  }

  async rollInitiative(ids, { formula } = {}) {
    const updates = [];
    const messages = [];
    for (const combatant of [ids].flat().map((id) => this.combatants.get(id))) {
      if (!combatant?.isOwner) continue;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      const { actor, token, name } = combatant;
      const flavor = `${foundry.utils.escapeHTML(name)} rolls for Initiative!`;
      updates.push({ _id: combatant.id, initiative: roll.total });
      messages.push(
        await roll.toMessage(
          { speaker: ChatMessage.getSpeaker({ actor, token, alias: name }), flavor },
          { create: false },
        ),
      );
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    await ChatMessage.create(messages);
    return this;
  }

  _onUpdate(changed, options, userId) {
    super._onUpdate(changed, options, userId);
    if (!("round" in changed || "turn" in changed)) return;
    [this.previous, this.current] = [this.current, this._state];
    if (game.user.isActiveGM) this._manageTurnEvents();
    Hooks.callAll("combatTurnChange", this, this.previous, this.current);
  }

  async _manageTurnEvents() {
    const { previous, current } = this;
    const prior = this.combatants.get(previous.combatantId);
    if (prior) await this._onEndTurn(prior, previous);
    if (current.round > previous.round) {
      if (previous.round) await this._onEndRound(previous);
      await this._onStartRound(current);
    }
    const { combatant } = this;
    if (!combatant) return;
    await this._onStartTurn(combatant, current);
    await this.clearMovementHistories([combatant]);
  }

  async _onEndTurn() {}
  async _onEndRound() {}
  async _onStartRound() {}
  async _onStartTurn() {}
}

export class Combatant extends ClientDocument {
  static documentName = "Combatant";

  static defineSchema() {
    return {
      ...common(),
      ...typed("Combatant", "base"),
      actorId: new DocumentIdField(),
      tokenId: new DocumentIdField(),
      sceneId: new DocumentIdField(),
      name: text(),
      img: image(),
      initiative: number(),
      hidden: flag(),
      defeated: flag(),
    };
  }

  prepareDerivedData() {
    this.name ||= this.token?.name || this.actor?.name || "Unknown";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? Actor.DEFAULT_ICON;
  }

  get combat() {
    return this.parent;
  }

  get token() {
    return (game.scenes.get(this.sceneId) ?? this.parent?.scene)?.tokens.get(this.tokenId) ?? null;
  }

  get actor() {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }

  get isNPC() {
    return !this.actor?.hasPlayerOwner;
  }

  get visible() {
    return this.isOwner || !this.hidden;
  }

  get isDefeated() {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? LEVELS.NONE;
  }

  _getInitiativeFormula() {
    return String(CONFIG.Combat.initiative.formula || game.system.initiative);
  }

  getInitiativeRoll(formula) {
    return Roll.create(formula || this._getInitiativeFormula(), this.actor?.getRollData() ?? {});
  }

  async rollInitiative(formula) {
    return this.update({ initiative: (await this.getInitiativeRoll(formula).evaluate()).total });
  }
}
