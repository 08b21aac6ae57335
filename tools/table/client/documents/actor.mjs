import { expandObject, getProperty } from "../../common/objects.mjs";
import { Hooks } from "../hooks.mjs";
import { deprecated, IS_V14 } from "../strictness.mjs";
import { applyChange, findStatus } from "./active-effect.mjs";
import { ClientDocument } from "./client-document.mjs";
import { PrototypeTokenField } from "./prototype-token.mjs";
import { tokensOf } from "./receive.mjs";
import { common, EmbeddedCollectionField, image, inDirectory, name, typed } from "./schema.mjs";

export class Actor extends ClientDocument {
  static documentName = "Actor";
  static DEFAULT_ICON = "icons/svg/mystery-man.svg";

  static defineSchema() {
    return {
      ...common(),
      name: name(),
      ...typed("Actor"),
      img: image((source) => this.implementation.getDefaultArtwork(source).img),
      prototypeToken: new PrototypeTokenField(),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
      ...inDirectory(),
    };
  }

  static getDefaultArtwork() {
    return { img: Actor.DEFAULT_ICON, texture: { src: Actor.DEFAULT_ICON } };
  }

  _initializeSource(data) {
    const source = super._initializeSource(data);
    source.prototypeToken.name ||= source.name ?? "";
    return source;
  }

  get token() {
    return this.parent;
  }

  get isToken() {
    return Boolean(this.parent);
  }

  get itemTypes() {
    return this.items.documentsByType;
  }

  get appliedEffects() {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  get temporaryEffects() {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }

  get inCombat() {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }

  *allApplicableEffects() {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter((effect) => effect.transfer);
  }

  prepareData() {
    this.statuses = new Set();
    this.overrides = {};
    super.prepareData();
    if (IS_V14) this.applyActiveEffects("final");
  }

  prepareEmbeddedDocuments() {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects(...(IS_V14 ? ["initial"] : []));
  }

  applyActiveEffects(phase) {
    if (IS_V14 && !phase) deprecated("applyActiveEffects without a phase", "applyActiveEffects(phase)");
    // Foundry 14 reads the roll data in each phase, and so once before derived data exists.
    if (IS_V14) this.getRollData();
    const effects = this.appliedEffects;
    for (const effect of effects) for (const status of effect.statuses) this.statuses.add(status);
    const changes = effects
      .flatMap((effect) => effect._changes)
      .filter((change) => change.key && change.phase === phase);
    const overrides = changes
      .sort((a, b) => a.priority - b.priority)
      .map((change) => [change.key, applyChange(this, change)]);
    foundry.utils.mergeObject(this.overrides, expandObject(Object.fromEntries(overrides)));
  }

  async toggleStatusEffect(statusId, { active, overlay = false } = {}) {
    const { _id } = findStatus(statusId);
    const existing = this.effects.filter(({ id, statuses }) =>
      _id ? id === _id : statuses.size === 1 && statuses.has(statusId),
    );
    if (existing.length) {
      if (active) return true;
      await this.deleteEmbeddedDocuments(
        "ActiveEffect",
        existing.map(({ id }) => id),
      );
      return false;
    }
    if (active === false) return undefined;
    const effect = await ActiveEffect.implementation.fromStatusEffect(statusId);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return ActiveEffect.implementation.create(effect, { parent: this, keepId: true });
  }

  _deletedTokens = [];

  getDependentTokens({ scenes = game.scenes.contents, linked = false } = {}) {
    if (this.isToken) return [scenes].flat().includes(this.token.parent) ? [this.token] : [];
    const listed = [...this._deletedTokens, ...tokensOf(this.id)];
    return listed.filter((token) => [scenes].flat().includes(token.parent) && (token.actorLink || !linked));
  }

  getActiveTokens(linked = false, document = false) {
    if (!canvas.ready) return [];
    return this.getDependentTokens({ scenes: canvas.scene, linked })
      .filter((token) => token.object)
      .map((token) => (document ? token : token.object));
  }

  async getTokenDocument(data = {}, options = {}) {
    const source = foundry.utils.mergeObject({ ...this.toObject().prototypeToken, actorId: this.id }, data);
    return new TokenDocument.implementation(source, options);
  }

  getRollData() {
    return this.system;
  }

  async modifyTokenAttribute(attribute, value, isDelta = false, isBar = true) {
    const stored = getProperty(this.system, attribute);
    const next = isDelta ? (isBar ? stored.value : stored) + value : value;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.clamp(next, 0, stored.max) }
      : { [`system.${attribute}`]: next };
    return Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this)
      ? this.update(updates)
      : this;
  }

  async _preCreate(data, options, user) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.prototypeToken.texture.src !== Actor.DEFAULT_ICON) return;
    const { img, texture } = this.constructor.getDefaultArtwork(this.toObject());
    this.updateSource({ "prototypeToken.texture.src": this.img === img ? texture?.src : this.img });
  }
}

export class Item extends ClientDocument {
  static documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static defineSchema() {
    return {
      ...common(),
      name: name(),
      ...typed("Item"),
      img: image((source) => this.implementation.getDefaultArtwork(source).img),
      effects: new EmbeddedCollectionField("ActiveEffect"),
      ...inDirectory(),
    };
  }

  static getDefaultArtwork() {
    return { img: Item.DEFAULT_ICON };
  }

  get actor() {
    return this.parent;
  }

  get isOwned() {
    return Boolean(this.parent);
  }

  get transferredEffects() {
    return this.effects.filter((effect) => effect.transfer);
  }

  getRollData() {
    return this.system;
  }
}
