import { isTellingDue } from "../apps/battle/telling";
import { isBand } from "../data/actor/band";
import { isCharacter, SYSTEM_ID } from "../host/system";
import { heldAs } from "../rules/conditions/lasting";
import { cureCondition } from "../services/conditions/conditions";
import { timerOf } from "../services/conditions/timed-effects";

export class CroweEffect<SubType extends ActiveEffect.SubType = ActiveEffect.SubType> extends ActiveEffect<SubType> {
  /** An Item's effects stop while it is not in use, or lies in a hoard. A timed one stops when its time is up. */
  override get isSuppressed(): boolean {
    // Only our count can be undone with a round, so it alone decides, whatever Foundry 14 makes of the duration.
    const timer = timerOf(this);
    if (timer !== undefined) return timer === null;
    // An unlinked token shows its base actor's effects, but does not have that actor's conditions.
    const condition = this.getFlag(SYSTEM_ID, "condition");
    const lasting = this.parent instanceof Actor && this.parent.isToken && this.parent.system.lasting;
    if (condition && lasting && !heldAs(lasting, condition)) return true;
    const item = this.parent instanceof Item ? this.parent : null;
    return super.isSuppressed || item?.system.isInUse === false || isBand(item?.actor);
  }

  /** Foundry would float all of a round's wounds over the tokens at once, before its telling comes to them. */
  protected override _displayScrollingStatus(enabled: boolean): void {
    if (!isTellingDue()) super._displayScrollingStatus(enabled);
  }

  /** A condition's icon follows the log, and would only come back. So deleting it cures the condition, which removes it. */
  protected override async _preDelete(
    options: ActiveEffect.Database.PreDeleteOptions,
    user: User,
  ): Promise<boolean | void> {
    const { parent } = this;
    const id = this.getFlag(SYSTEM_ID, "condition");
    if (!id || !isCharacter(parent) || !heldAs(parent.system.lasting, id)) return super._preDelete(options, user);
    await cureCondition(parent, id);
    return false;
  }
}
