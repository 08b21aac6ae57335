// What one user is doing on the board: whom they have selected, and their declarations that are not stored yet.
import { attempt, refuse } from "../../host/refusal";
import { actionRules, type Action } from "../../rules/battle/actions";
import { AMBUSH_DIFFICULTY } from "../../rules/battle/ambush";
import {
  mostTargets,
  ordersOf,
  takesWholeRound,
  targetsOf,
  withOrder,
  type Declaration,
} from "../../rules/battle/declaration";
import { entrantsById } from "../../rules/battle/legality";
import {
  aimingAt,
  changesForAction,
  changesForAnotherTarget,
  changesForTarget,
  defaultSelection,
  hasTargetsLeft,
  revisedOrder,
  spreadOver,
  takingOrders,
} from "../../rules/battle/orders";
import type { AttackOption } from "../../rules/exchange/attack";
import { isOut } from "../../rules/exchange/fighter";
import { giveOrders } from "../../services/battle/declarations";
import { withMapRange } from "../../services/battle/ground";
import { claimOn, rosterOf, type Enlisted } from "../../services/battle/roster";
import { targetedTokens } from "../shared/token-choices";
import { knowsDeclarationOf } from "./board-knowledge";

/** A hidden foe is not on a player's board at all. */
export const isShown = ({ fighter, actor }: Enlisted): boolean => !fighter.appearance.hidden || actor.isOwner;

type OrderChange = (declaration: Declaration | null, one: Enlisted) => Partial<Declaration>;
type SlotOrder = [one: Enlisted, declaration: Declaration | null, slot: number];

export class Orders {
  #selected: string[] = [];
  /** Which of a great being's actions is being declared. */
  #slot = 0;
  /** Declarations that wait for a target, by Combatant. */
  readonly #unaimed = new Map<string, Declaration>();
  /** Declarations on their way to the GM, oldest first. */
  readonly #sent = new Set<SlotOrder>();
  /** Targets are being picked for declarations that have one, and that stand meanwhile: in its place, or beside it. */
  #picking: "instead" | "besides" | null = null;
  /** Whether the user has folded a group or unfolded it, by its key. */
  readonly folded = new Map<string, boolean>();
  /** Whether the actions that are not in front are shown. Unless the user has said, they are while one is declared. */
  showsMore: boolean | null = null;
  /** For an ambush that has yet to be sprung. */
  ambushDifficulty = AMBUSH_DIFFICULTY;

  constructor(
    readonly battle: Combat,
    readonly onChange: () => void,
  ) {}

  /** The battle as it will be once this user's changes have arrived. */
  roster(): Enlisted[] {
    const byId = entrantsById(rosterOf(this.battle));
    const canAct = (one: Enlisted | undefined): boolean => !!one && !isOut(one.fighter) && !one.isAmbushed;
    for (const id of this.#unaimed.keys()) if (!canAct(byId.get(id))) this.#unaimed.delete(id);
    if (this.#picking && !this.selectedIn([...byId.values()]).some(canAct)) this.#picking = null;
    for (const [{ id }, declaration, slot] of this.#sent)
      if (byId.has(id)) byId.set(id, withOrder(byId.get(id)!, slot, declaration));
    return [...byId.values()];
  }

  /** A player always has one of their own selected. */
  selectedIn(roster: Enlisted[]): Enlisted[] {
    const own = roster.filter(({ actor }) => actor.isOwner);
    const selected = own.filter(({ id }) => this.#selected.includes(id));
    if (selected.length || game.user.isGM) return selected;
    return defaultSelection(own, ({ actor }) => claimOn(actor, game.user));
  }

  select(ids: string[], slot = 0): void {
    this.#selected = ids;
    this.#slot = slot;
    this.showsMore = null;
    this.stopAiming();
    this.onChange();
  }

  slotOf({ fighter, declaration }: Enlisted): number {
    return this.#slot < fighter.actions && !takesWholeRound(declaration) ? this.#slot : 0;
  }

  fold(key: string, isFolded: boolean): void {
    this.folded.set(key, isFolded);
    this.onChange();
  }

  get isAiming(): boolean {
    return this.#unaimed.size > 0 || !!this.#picking;
  }

  /** Whether the user may stop aiming without leaving a declaration unmade. */
  get isPicking(): boolean {
    return !this.#unaimed.size && !!this.#picking;
  }

  /** Whether a click adds a target to those that are chosen. */
  get isAdding(): boolean {
    return this.isPicking && this.#picking === "besides";
  }

  stopAiming(): void {
    this.#unaimed.clear();
    this.#picking = null;
  }

  draftOf(one: Enlisted): Declaration | null {
    return this.#unaimed.get(one.id) ?? ordersOf(one)[this.slotOf(one)] ?? null;
  }

  /** The selected, each with the declaration that is being edited as their first. */
  #drafted(roster: Enlisted[]): Enlisted[] {
    return this.selectedIn(roster).map((one) => ({ ...one, declaration: this.draftOf(one) }));
  }

  /** Changes the declaration of everyone selected. It settles at once, and a refusal comes as a notice. */
  change(change: OrderChange, selected?: Enlisted[]): void {
    const roster = this.roster();
    const byId = entrantsById(roster);
    const orders: SlotOrder[] = [];
    for (const one of takingOrders(selected?.flatMap(({ id }) => byId.get(id) ?? []) ?? this.selectedIn(roster))) {
      const [slot, draft] = [this.slotOf(one), this.draftOf(one)];
      const drafted = { ...one, declaration: draft };
      const changes = change(draft, drafted);
      const { declaration, needsTarget } = revisedOrder(drafted, changes, roster);
      const isAimedAnew = !changes.range && (declaration.target !== draft?.target || !!changes.weaponId);
      const fitted = isAimedAnew ? withMapRange(one, declaration, byId.get(declaration.target)) : declaration;
      const stored = ordersOf(one)[slot];
      this.#unaimed.delete(one.id);
      if (needsTarget) this.#unaimed.set(one.id, declaration);
      if (!needsTarget) orders.push([one, fitted, slot]);
      // Resolve must not play what is being replaced, nor spend what that costs.
      else if (stored && stored.action !== "defend") orders.push([one, null, slot]);
    }
    if (orders.length) void this.#send(orders);
    this.onChange();
  }

  async #send(orders: SlotOrder[]): Promise<void> {
    for (const order of orders) this.#sent.add(order);
    await attempt(() => giveOrders(this.battle, orders));
    for (const order of orders) this.#sent.delete(order);
    this.onChange();
  }

  /** Selects a fighter, and holds a blow of theirs until it is given a target. */
  beginAiming(id: string, slot: number, changes: Partial<Declaration>): void {
    this.select([id], slot);
    this.change(() => ({ action: "attack", target: "", also: [], ...changes }));
  }

  choose(action: Action): void {
    if (actionRules(action).isWholeRound) this.#slot = 0;
    const entrants = this.roster();
    const targetedActors = targetedTokens().map(({ actor }) => actor);
    const shown = entrants.filter(isShown).map(({ id }) => id);
    const targeted = entrants.filter(({ actor }) => targetedActors.includes(actor)).map(({ id }) => id);
    // A click selects one's own fighter, and adds to several targets. Pressing the action again is how to aim afresh.
    const aimsAfresh = ({ fighter, declaration }: Enlisted): boolean =>
      declaration?.action === action &&
      !!declaration.target &&
      (game.user.isGM || mostTargets(fighter, declaration) > 1);
    this.#picking = this.#picking !== "instead" && this.#drafted(entrants).some(aimsAfresh) ? "instead" : null;
    this.showsMore = null;
    this.change((_draft, one) => changesForAction(one, action, { entrants, shown, targeted }));
  }

  aim(target: Enlisted): void {
    const roster = this.roster();
    const changesFor = this.#picking === "instead" ? changesForTarget : changesForAnotherTarget;
    this.change((_draft, one) => changesFor(one, target, roster), aimingAt(target, this.#drafted(roster)));
    this.#offerMoreTargets();
  }

  /** Aims the selected at those of a group who stand, and shares them out evenly. */
  spread(group: Enlisted[]): void {
    const roster = this.roster();
    const standing = group.filter(({ fighter }) => !isOut(fighter));
    const aiming = aimingAt(standing[0] ?? refuse("groupDown"), this.#drafted(roster));
    const targets = spreadOver(standing, takingOrders(aiming), roster.filter(knowsDeclarationOf));
    this.#picking = null;
    this.change((_draft, one) => {
      const [first, ...rest] = targets.get(one.id)!;
      return { ...changesForTarget(one, first!, roster), also: rest.map(({ id }) => id) };
    }, aiming);
  }

  #offerMoreTargets(): void {
    const roster = this.roster();
    const hasRoom = this.#drafted(roster).some((one) => hasTargetsLeft(one, roster.filter(isShown)));
    this.#picking = hasRoom ? "besides" : null;
    this.onChange();
  }

  /** The ids that the selected fighters aim at. */
  targetsIn(roster: Enlisted[]): string[] {
    return this.#drafted(roster).flatMap(({ fighter, declaration }) =>
      declaration && !isOut(fighter) ? targetsOf(declaration) : [],
    );
  }

  strikeOut(one: Enlisted, slot: number, option: AttackOption): void {
    const order = ordersOf(one)[slot];
    if (order) void this.#send([[one, { ...order, options: { ...order.options, [option]: false } }, slot]]);
    this.onChange();
  }
}
