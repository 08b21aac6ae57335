import { endRoundAsking, showBoardInstead } from "../apps/battle/tracker";
import { isBattle } from "../data/combat/flags";
import { attempt } from "../host/refusal";
import { SYSTEM_ID } from "../host/system";
import { isBeingWritten } from "../services/history/world";

/** A battle has no turns, and its rounds end by Resolve. Any other Combat is left as Foundry has it. */
export class CroweCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  get #isBattle(): boolean {
    return isBattle(this);
  }

  /** With no initiative to go by, a battle lists its sides apart, each by name and number. Foundry calls it unbound. */
  protected override _sortCombatants(a: Combatant, b: Combatant): number {
    if (!isBattle(a.parent)) return super._sortCombatants(a, b);
    const place = (one: Combatant): string => {
      const { side = 1, number = 0 } = one.flags[SYSTEM_ID] ?? {};
      // The hidden have no stored number, and stay after the rest in the order that gives them theirs.
      return `${side} ${one.name} ${number || "z"}`;
    };
    return place(a).localeCompare(place(b), "en", { numeric: true });
  }

  override async nextTurn(): Promise<this> {
    await (this.#isBattle ? showBoardInstead() : super.nextTurn());
    return this;
  }

  override async previousTurn(): Promise<this> {
    await (this.#isBattle ? showBoardInstead() : super.previousTurn());
    return this;
  }

  override async nextRound(): Promise<this> {
    const isByHand = this.#isBattle && !isBeingWritten(this.uuid);
    await (isByHand ? endRoundAsking(this, () => super.nextRound()) : super.nextRound());
    return this;
  }

  protected override async _preUpdate(
    changes: Combat.UpdateData,
    options: Combat.Database.PreUpdateOptions,
    user: User,
  ): Promise<boolean | void> {
    if (this.#isBattle && ("turn" in changes || this.turn !== null)) changes.turn = null;
    return super._preUpdate(changes, options, user);
  }

  /** Foundry clears a token's trail only as its turn starts. */
  protected override _onUpdate(
    changes: Combat.UpdateData,
    options: Combat.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changes, options, userId);
    if (!this.#isBattle || !("round" in changes) || !game.user.isGM || userId !== game.user.id) return;
    const moved = this.combatants.filter(({ token }) => !!token?.movementHistory.length);
    if (moved.length) void attempt(() => this.clearMovementHistories(moved));
  }
}
