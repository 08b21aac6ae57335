export class CroweEffect<SubType extends ActiveEffect.SubType = ActiveEffect.SubType> extends ActiveEffect<SubType> {
  /** An Item's effects stop while it is not in use. A module's own Item type does not say, and keeps them. */
  override get isSuppressed(): boolean {
    return super.isSuppressed || (this.parent instanceof Item && this.parent.system.isInUse === false);
  }
}
