import { LEVELS, PERMISSIONS, ROLES } from "../../common/constants.mjs";
import { hasPermission } from "../../common/permissions.mjs";
import { ObjectField } from "../data/container-fields.mjs";
import { DocumentIdField, JSONField } from "../data/value-fields.mjs";
import { ClientDocument } from "./client-document.mjs";
import { common, ForeignDocumentField, image, name, number, text } from "./schema.mjs";

const HOTBAR_SLOTS = 10;

class UserTargets extends Set {
  get ids() {
    return Array.from(this, (token) => token.id);
  }
}

export class User extends ClientDocument {
  static documentName = "User";
  active = false;
  targets = new UserTargets();

  static defineSchema() {
    return {
      ...common(),
      name: name(),
      role: number(ROLES.PLAYER),
      color: text("#888888"),
      avatar: image(),
      character: new ForeignDocumentField("Actor"),
      hotbar: new ObjectField(),
      permissions: new ObjectField(),
    };
  }

  get isGM() {
    return this.hasRole("ASSISTANT");
  }

  get isSelf() {
    return this.id === game.userId;
  }

  get isActiveGM() {
    return this === game.users.activeGM;
  }

  getUserLevel(user = game.user) {
    return user === this ? LEVELS.OWNER : LEVELS.NONE;
  }

  hasRole(role, { exact = false } = {}) {
    return exact ? this.role === (ROLES[role] ?? role) : this.role >= (ROLES[role] ?? role);
  }

  hasPermission(permission) {
    return hasPermission(this, permission);
  }

  can(action) {
    return action in PERMISSIONS || !(action in ROLES) ? this.hasPermission(action) : this.hasRole(action);
  }

  getHotbarMacros() {
    return Array.from({ length: HOTBAR_SLOTS }, (_, index) => ({
      slot: index + 1,
      macro: game.macros.get(this.hotbar[index + 1]) ?? null,
    }));
  }

  async assignHotbarMacro(macro, slot, { fromSlot } = {}) {
    slot ??= this.getHotbarMacros().find((entry) => !entry.macro)?.slot;
    if (!(slot >= 1 && slot <= 50)) throw new Error("There is no such hotbar slot.");
    const hotbar = { ...this.hotbar };
    delete hotbar[fromSlot];
    if (macro) hotbar[slot] = macro.id;
    else delete hotbar[slot];
    return this.update({ hotbar }, { diff: false, recursive: false, noHook: true });
  }
}

export class Setting extends ClientDocument {
  static documentName = "Setting";

  static defineSchema() {
    return {
      ...common(),
      key: name(),
      value: new JSONField({ required: true, nullable: true }),
      user: new DocumentIdField(),
    };
  }

  _onCreate(data, options, userId) {
    super._onCreate(data, options, userId);
    game.settings._onChange(this, options, userId);
  }

  _onUpdate(changed, options, userId) {
    super._onUpdate(changed, options, userId);
    game.settings._onChange(this, options, userId);
  }
}
