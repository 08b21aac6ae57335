import { isBand } from "../data/actor/band";

export class CroweEffect<SubType extends ActiveEffect.SubType = ActiveEffect.SubType> extends ActiveEffect<SubType> {
  /** An Item's effects stop while it is not in use, or lies in a hoard. A module's own Item type does not say. */
  override get isSuppressed(): boolean {
    const item = this.parent instanceof Item ? this.parent : null;
    return super.isSuppressed || item?.system.isInUse === false || isBand(item?.actor);
  }
}
