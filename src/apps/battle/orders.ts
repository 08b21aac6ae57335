// What one user is doing on the board: whom they have selected, and their declarations that are not stored yet.
import { attempt, refuse } from "../../host/refusal";
import type { Action } from "../../rules/battle/actions";
import { strikesBlow, type Declaration } from "../../rules/battle/declaration";
import {
  aimingAt,
  changesForAction,
  changesForTarget,
  defaultSelection,
  revisedOrder,
  spreadOver,
  takingOrders,
} from "../../rules/battle/orders";
import type { AttackOption } from "../../rules/exchange/attack";
import { isOut } from "../../rules/exchange/fighter";
import { giveOrders } from "../../services/battle/declarations";
import { claimOn, rosterOf, type Enlisted } from "../../services/battle/roster";
import { targetedTokens } from "../shared/token-choices";
import { knowsDeclarationOf } from "./board-knowledge";

/** A hidden foe is not on a player's board at all. */
export const isShown = ({ fighter, actor }: Enlisted): boolean => !fighter.appearance.hidden || actor.isOwner;

type OrderChange = (declaration: Declaration | null, one: Enlisted) => Partial<Declaration>;

export class Orders {
  #selected: string[] = [];
  /** Blows that wait for a target, and declarations on their way to the GM, by Combatant. */
  readonly #unaimed = new Map<string, Declaration>();
  readonly #sent = new Map<string, Declaration | null>();
  /** Another target is being picked for blows that have one, and that stand meanwhile. */
  #isRetargeting = false;
  /** Whether the user has folded a group or unfolded it, by its key. */
  readonly folded = new Map<string, boolean>();

  constructor(
    readonly battle: Combat,
    readonly onChange: () => void,
  ) {}

  /** The battle as it will be once this user's changes have arrived. */
  roster(): Enlisted[] {
    const roster = rosterOf(this.battle);
    // Whoever has fallen or left while aiming has no blow to aim.
    const standing = new Set(roster.flatMap(({ id, fighter }) => (isOut(fighter) ? [] : id)));
    for (const id of this.#unaimed.keys()) if (!standing.has(id)) this.#unaimed.delete(id);
    return roster.map((one) =>
      this.#sent.has(one.id) ? { ...one, declaration: this.#sent.get(one.id) ?? null } : one,
    );
  }

  /** A player always has one of their own selected. */
  selectedIn(roster: Enlisted[]): Enlisted[] {
    const own = roster.filter(({ actor }) => actor.isOwner);
    const selected = own.filter(({ id }) => this.#selected.includes(id));
    if (selected.length || game.user.isGM) return selected;
    return defaultSelection(own, ({ actor }) => claimOn(actor, game.user));
  }

  select(ids: string[]): void {
    this.#selected = ids;
    this.stopAiming();
    this.onChange();
  }

  fold(key: string, isFolded: boolean): void {
    this.folded.set(key, isFolded);
    this.onChange();
  }

  get isAiming(): boolean {
    return this.#unaimed.size > 0 || this.#isRetargeting;
  }

  stopAiming(): void {
    this.#unaimed.clear();
    this.#isRetargeting = false;
  }

  draftOf({ id, declaration }: Enlisted): Declaration | null {
    return this.#unaimed.get(id) ?? declaration;
  }

  #withDraft(one: Enlisted): Enlisted {
    return { ...one, declaration: this.draftOf(one) };
  }

  /** Changes the declaration of everyone selected. It settles at once, and a refusal comes as a notice. */
  change(change: OrderChange, selected = this.selectedIn(this.roster())): void {
    const roster = this.roster();
    const orders: [Enlisted, Declaration | null][] = [];
    for (const one of takingOrders(selected)) {
      const drafted = this.#withDraft(one);
      const { declaration, needsTarget } = revisedOrder(drafted, change(drafted.declaration, drafted), roster);
      this.#unaimed.delete(one.id);
      if (needsTarget) this.#unaimed.set(one.id, declaration);
      // Resolve must not strike the blow that is being replaced, nor spend what that costs.
      if (!needsTarget || (one.declaration && strikesBlow(one.declaration)))
        orders.push([one, needsTarget ? null : declaration]);
    }
    if (orders.length) void this.#send(orders);
    this.onChange();
  }

  async #send(orders: [Enlisted, Declaration | null][]): Promise<void> {
    for (const [{ id }, declaration] of orders) this.#sent.set(id, declaration);
    await attempt(() => giveOrders(this.battle, orders));
    for (const [{ id }, declaration] of orders) if (this.#sent.get(id) === declaration) this.#sent.delete(id);
    this.onChange();
  }

  choose(action: Action): void {
    const entrants = this.roster();
    const targetedActors = targetedTokens().map(({ actor }) => actor);
    const shown = entrants.filter(isShown).map(({ id }) => id);
    const targeted = entrants.filter(({ actor }) => targetedActors.includes(actor)).map(({ id }) => id);
    // A click on the GM's own pip selects it, so pressing the action again is how a blow is aimed at another.
    const isStanding = ({ declaration }: Enlisted): boolean => declaration?.action === action && !!declaration.target;
    this.#isRetargeting = game.user.isGM && !this.isAiming && this.selectedIn(entrants).some(isStanding);
    this.change((_draft, one) => changesForAction(one, action, { entrants, shown, targeted }));
  }

  aim(target: Enlisted): void {
    const roster = this.roster();
    const selected = this.selectedIn(roster).map((one) => this.#withDraft(one));
    this.#isRetargeting = false;
    this.change((_draft, one) => changesForTarget(one, target, roster), aimingAt(target, selected));
  }

  /** Aims the selected at those of a group who stand, and shares them out evenly. */
  spread(group: Enlisted[]): void {
    const roster = this.roster();
    const standing = group.filter(({ fighter }) => !isOut(fighter));
    const selected = this.selectedIn(roster).map((one) => this.#withDraft(one));
    const aiming = aimingAt(standing[0] ?? refuse("groupDown"), selected);
    const targets = spreadOver(standing, takingOrders(aiming), roster.filter(knowsDeclarationOf));
    this.#isRetargeting = false;
    this.change((_draft, one) => changesForTarget(one, targets.get(one.id)!, roster), aiming);
  }

  strikeOut(one: Enlisted, option: AttackOption): void {
    const { declaration } = one;
    if (declaration) void this.#send([[one, { ...declaration, options: { ...declaration.options, [option]: false } }]]);
    this.onChange();
  }
}
