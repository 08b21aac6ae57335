import { harmDialog } from "../apps/health/health-dialogs";
import { attempt, refuse } from "../host/refusal";
import { isCharacter, SYSTEM_ID } from "../host/system";
import { levelBeforeDice } from "../rules/rolls/rolls";
import { creationAllowed, updateAllowed } from "../services/character/limit-guards";
import {
  prototypeNameAfterRename,
  prototypeNameOfCopy,
  renamePlacedTokens,
  type FormerNames,
} from "../services/character/token-names";
import { toggleCondition } from "../services/conditions/conditions";
import { isConditionStatus } from "../services/health/statuses";
import { heal, wound } from "../services/health/wounds";
import { planRoll } from "../services/rolls/rolls";

/** A path in an update's options. They reach `_onUpdate`, by when the old names are gone from the actor. */
const FORMER_NAMES = `${SYSTEM_ID}.formerNames`;

/** How the token of a new actor of this type starts. */
function tokenDefaults(type: string): foundry.data.PrototypeToken.CreateData {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const { ALWAYS, OWNER, HOVER } = CONST.TOKEN_DISPLAY_MODES;
  const common = { displayName: HOVER, bar1: { attribute: "vitality" } };
  // A new scene has token vision, where a player whose token has no sight sees nothing.
  const friendly = { ...common, actorLink: true, disposition: FRIENDLY, sight: { enabled: true } };
  if (type === "chosen") return { ...friendly, displayBars: ALWAYS };
  if (type === "band") return { ...friendly, bar1: { attribute: null } };
  return { ...common, actorLink: false, disposition: HOSTILE, displayBars: OWNER };
}

export class CroweActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override getDefaultArtwork(data?: Actor.CreateData): { img: string; texture: { src: string } } {
    const picture = data?.type === "chosen" || data?.type === "band" ? data.type : "stranger";
    const img = `systems/${SYSTEM_ID}/assets/tokens/${picture}.svg`;
    return { img, texture: { src: img } };
  }

  /** The tracker adds `@initiative` to 4dF. Foundry 14 also calls this before wounds are derived, and then gets 0. */
  override getRollData(): Record<string, unknown> {
    const initiative = this.system.health ? levelBeforeDice(planRoll(this, "instinct")) : 0;
    return { ...super.getRollData(), initiative };
  }

  /** In the token HUD's bar, −5 deals 5 Final Damage and +1 heals one level. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta?: boolean,
    isBar?: boolean,
  ): Promise<this | undefined> {
    if (attribute === "passionPoints") await attempt(() => refuse("passionBar"));
    else if (attribute !== "vitality") return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    else if (isDelta) await attempt(() => (value < 0 ? wound(this, -value, { card: true }) : heal(this, value)));
    else if (value !== this.system.vitality.value) void harmDialog({ actor: this });
    return this;
  }

  /** A condition's status gives or cures the condition itself. */
  override async toggleStatusEffect(
    id: string,
    options?: Actor.ToggleStatusEffectOptions,
  ): Promise<ActiveEffect.Implementation | boolean | undefined> {
    if (!isConditionStatus(id) || !isCharacter(this)) return super.toggleStatusEffect(id, options);
    const had = this.statuses.has(id);
    const has = await toggleCondition(this, id, options?.active ?? undefined);
    // As Foundry does: the effect if it is new, whether it is on if it was there, and otherwise nothing.
    return had ? has : this.effects.find(({ statuses }) => statuses.has(id));
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false || !creationAllowed(this)) return false;
    const defaults = tokenDefaults(this.type);
    const given = Object.keys(data.prototypeToken ?? {});
    this.updateSource({
      prototypeToken: Object.fromEntries(Object.entries(defaults).filter(([key]) => !given.includes(key))),
    });
    if (this.type === "chosen") this.updateSource({ prototypeToken: { name: prototypeNameOfCopy(this) } });
    if (this.type === "band" && data.ownership?.default === undefined) {
      this.updateSource({ ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER } });
    }
  }

  protected override async _preUpdate(
    changes: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User,
  ): Promise<boolean | void> {
    if (changes.name && changes.name !== this.name && !this.isToken) {
      const name = prototypeNameAfterRename(this, changes.name);
      // An update that is not recursive would replace the whole prototype token with this one field.
      if (options.recursive !== false) {
        foundry.utils.mergeObject(changes, { prototypeToken: { name } }, { overwrite: false });
      }
      const former: FormerNames = { actor: this.name, token: this.prototypeToken.name ?? "" };
      foundry.utils.setProperty(options, `${FORMER_NAMES}.${this.id}`, former);
    }
    return (
      (await super._preUpdate(changes, options, user)) !== false && updateAllowed(this, changes, options.recursive)
    );
  }

  protected override _onUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    const former = foundry.utils.getProperty(options, `${FORMER_NAMES}.${this.id}`) as FormerNames | undefined;
    if (former && userId === game.user.id) void attempt(() => renamePlacedTokens(this, former));
  }
}
