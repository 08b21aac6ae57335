export class CroweCombatant<SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  /** Derived from the wounds, so that the mark cannot outlast them. */
  override get isDefeated(): boolean {
    return super.isDefeated || !!this.actor?.system.health?.out;
  }
}
