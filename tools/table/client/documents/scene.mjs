import { DEFAULT_LEVEL_ID, LEVELS } from "../../common/constants.mjs";
import { getProperty } from "../../common/objects.mjs";
import { applyDelta } from "../../common/sources.mjs";
import { ObjectField, SchemaField } from "../data/container-fields.mjs";
import { DocumentIdField } from "../data/value-fields.mjs";
import { IS_V14 } from "../strictness.mjs";
import { ClientDocument } from "./client-document.mjs";
import {
  common,
  EmbeddedCollectionField,
  flag,
  image,
  inDirectory,
  name,
  number,
  text,
  tokenFields,
} from "./schema.mjs";

export class Scene extends ClientDocument {
  static documentName = "Scene";

  static defineSchema() {
    return {
      ...common(),
      name: name(),
      active: flag(),
      navigation: flag(true),
      width: number(4000),
      height: number(3000),
      padding: number(0.25),
      // Foundry 14 keeps the map in a Level, and drops one that a client gives in the old place.
      ...(IS_V14
        ? { levels: new EmbeddedCollectionField("Level") }
        : { background: new SchemaField({ src: image() }), backgroundColor: text("#999999") }),
      thumb: image(),
      grid: new SchemaField({
        type: number(1),
        size: number(100),
        distance: number(game.system.grid?.distance ?? 1),
        units: text(game.system.grid?.units),
      }),
      tokenVision: flag(true),
      tokens: new EmbeddedCollectionField("Token"),
      ...inDirectory(),
    };
  }

  get isView() {
    return canvas.scene === this;
  }

  /** Tokens' coordinates include the padding around the picture. */
  get dimensions() {
    const { size } = this.grid;
    const [sceneX, sceneY] = [this.width, this.height].map(
      (length) => Math.ceil((length * this.padding) / size) * size,
    );
    return {
      size,
      sceneX,
      sceneY,
      sceneWidth: this.width,
      sceneHeight: this.height,
      width: this.width + 2 * sceneX,
      height: this.height + 2 * sceneY,
    };
  }

  async activate() {
    return this.active ? this : this.update({ active: true });
  }

  async view({ level } = {}) {
    canvas.draw(this, level);
    return this;
  }

  /** A world's first scene is active. */
  async _preCreate(data, options, user) {
    if (!this.pack && !("active" in data) && !game.scenes.active) this.updateSource({ active: true });
    if (IS_V14 && !this.levels.size) this.updateSource({ levels: [{ _id: DEFAULT_LEVEL_ID, name: "Level" }] });
    return super._preCreate(data, options, user);
  }

  _onCreate(data, options, userId) {
    super._onCreate(data, options, userId);
    if (this.active && !this.pack) this._onActivate(userId);
  }

  _onUpdate(changed, options, userId) {
    super._onUpdate(changed, options, userId);
    if (changed.active && !this.pack) this._onActivate(userId);
  }

  _onDelete(options, userId) {
    super._onDelete(options, userId);
    if (this.isView) canvas.draw(null);
  }

  _onActivate(userId) {
    this.view();
    if (userId !== game.user.id) return;
    const others = game.scenes.filter((scene) => scene.active && scene !== this);
    Scene.updateDocuments(others.map(({ id }) => ({ _id: id, active: false })));
  }
}

export class Level extends ClientDocument {
  static documentName = "Level";

  static defineSchema() {
    return {
      ...common(),
      name: name(),
      elevation: new SchemaField({ bottom: number(0), top: number(20) }),
      background: new SchemaField({ src: image(), color: text("#999999") }),
    };
  }

  prepareBaseData() {
    super.prepareBaseData();
    this.elevation.base = this.elevation.bottom;
  }
}

export class TokenDocument extends ClientDocument {
  static documentName = "Token";

  static defineSchema() {
    return {
      ...common(),
      ...tokenFields(),
      actorId: new DocumentIdField(),
      delta: new ObjectField(),
      x: number(0),
      y: number(0),
      elevation: number(0),
      ...(IS_V14 && { level: new DocumentIdField({ initial: DEFAULT_LEVEL_ID }) }),
      hidden: flag(),
      sort: number(0),
    };
  }

  get baseActor() {
    return game.actors.get(this.actorId);
  }

  get isSecret() {
    return this.disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !this.testUserPermission(game.user, "OBSERVER");
  }

  get isLinked() {
    return this.actorLink;
  }

  get actor() {
    const base = this.baseActor;
    if (!base || this.actorLink) return base ?? null;
    return (this._synthetic ??= new Actor.implementation(applyDelta(base._source, this._source.delta), {
      parent: this,
      stored: true,
      strict: false,
    }));
  }

  /** Rebuilds the synthetic actor's data, if it has been asked for, and keeps its instance. */
  _refreshActor() {
    if (this.actorLink || this._synthetic?.id !== this.baseActor?.id) this._synthetic = undefined;
    this._synthetic?._adopt(applyDelta(this.baseActor._source, this._source.delta));
    return this._synthetic;
  }

  _closeApps() {
    super._closeApps();
    this._synthetic?._closeApps();
  }

  getEmbeddedDocument(kind, id, options) {
    if (kind !== "Actor") return super.getEmbeddedDocument(kind, id, options);
    return !this.actorLink && this.actorId === id ? this.actor : undefined;
  }

  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? LEVELS.NONE;
  }

  /** A token on any other Level is not drawn. */
  get _isOnViewedLevel() {
    return !IS_V14 || this.level === canvas.level?.id;
  }

  /** Foundry goes on listing a deleted token among its actor's dependents. */
  _onDelete(options, userId) {
    super._onDelete(options, userId);
    this.baseActor?._deletedTokens.push(this);
  }

  get object() {
    return this.parent?.isView ? (canvas.tokens.get(this.id) ?? null) : null;
  }

  get combatant() {
    return game.combat?.combatants.find(({ tokenId }) => tokenId === this.id) ?? null;
  }

  get inCombat() {
    return Boolean(this.combatant);
  }

  hasStatusEffect(statusId) {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  getBarAttribute(barName, { alternative } = {}) {
    const attribute = alternative ?? this[barName]?.attribute;
    const data = getProperty(this.actor?.system, attribute);
    if (data == null) return null;
    const isBar = typeof data === "object";
    if (isBar && !("value" in data && "max" in data)) return null;
    const editable =
      !this.actor._model || Boolean(this.actor.system.schema.getField(isBar ? `${attribute}.value` : attribute));
    return {
      attribute,
      editable,
      ...(isBar ? { type: "bar", value: data.value, max: data.max } : { type: "value", value: data }),
    };
  }

  static async createCombatants(tokens, { combat = game.combat } = {}) {
    combat ??= await Combat.implementation.create({ scene: canvas.scene?.id, active: true });
    const joining = tokens.filter((token) => !combat.getCombatantsByToken(token).length);
    const data = joining.map(({ id, parent, actorId, hidden }) => ({
      tokenId: id,
      sceneId: parent.id,
      actorId,
      hidden,
    }));
    return combat.createEmbeddedDocuments("Combatant", data);
  }

  async toggleCombatant({ active = !this.inCombat } = {}) {
    await (active ? TokenDocument.createCombatants([this]) : this.combatant?.delete());
    return this.inCombat;
  }
}
