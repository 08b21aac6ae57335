// What one user is doing on the board: whom they have selected, and their declarations that are not stored yet.
import { attempt } from "../../host/refusal";
import { strikesBlow } from "../../rules/battle/declaration";
import type { Action, Declaration } from "../../rules/battle/declaration";
import { changed, isHelping, lacksTarget } from "../../rules/battle/edit-declaration";
import { isOut, weaponOrMove } from "../../rules/exchange/fighter";
import { giveOrders } from "../../services/battle/declarations";
import { rosterOf } from "../../services/battle/roster";
import type { Enlisted } from "../../services/battle/roster";
import { targetedTokens } from "../shared/token-choices";

/** A hidden foe is not on a player's board at all. */
export const isShown = ({ fighter, actor }: Enlisted): boolean => !fighter.appearance.hidden || actor.isOwner;

type Change = (declaration: Declaration | null, one: Enlisted) => Partial<Declaration>;

export class Orders {
  #selected: string[] = [];
  /** Blows that wait for a target, and declarations on their way to the GM, by Combatant. */
  readonly #unaimed = new Map<string, Declaration>();
  readonly #sent = new Map<string, Declaration>();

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
    return roster.map((one) => ({ ...one, declaration: this.#sent.get(one.id) ?? one.declaration }));
  }

  /** A player always has one of their own selected: if they have not chosen, one who stands, their character first. */
  selectedIn(roster: Enlisted[]): Enlisted[] {
    const own = roster.filter(({ actor }) => actor.isOwner);
    const selected = own.filter(({ id }) => this.#selected.includes(id));
    if (selected.length || game.user.isGM) return selected;
    const claim = ({ actor, fighter }: Enlisted): number =>
      2 * Number(!isOut(fighter)) + Number(actor === game.user.character);
    return own.sort((a, b) => claim(b) - claim(a)).slice(0, 1);
  }

  select(ids: string[]): void {
    this.#selected = ids;
    this.#unaimed.clear();
    this.onChange();
  }

  get isAiming(): boolean {
    return this.#unaimed.size > 0;
  }

  stopAiming(): void {
    this.#unaimed.clear();
  }

  draftOf({ id, declaration }: Enlisted): Declaration | null {
    return this.#unaimed.get(id) ?? declaration;
  }

  /** Changes the declaration of everyone selected. It settles at once, and a refusal comes as a notice. */
  change(change: Change, selected = this.selectedIn(this.roster())): void {
    const roster = this.roster();
    const orders: [Enlisted, Declaration][] = [];
    const standing = selected.filter(({ fighter }) => !isOut(fighter));
    for (const one of standing.length ? standing : selected) {
      const draft = this.draftOf(one);
      const next = changed(one.fighter, draft, change(draft, one));
      if (weaponOrMove(one.fighter, next.weaponId)?.move?.aim === "self") next.target = one.id;
      const target = roster.find(({ id }) => id === next.target)?.fighter;
      this.#unaimed.delete(one.id);
      if (lacksTarget(one.fighter, next, target)) this.#unaimed.set(one.id, next);
      else orders.push([one, next]);
    }
    if (orders.length) void this.#send(orders);
    this.onChange();
  }

  async #send(orders: [Enlisted, Declaration][]): Promise<void> {
    for (const [{ id }, declaration] of orders) this.#sent.set(id, declaration);
    await attempt(() => giveOrders(this.battle, orders));
    for (const [{ id }, declaration] of orders) if (this.#sent.get(id) === declaration) this.#sent.delete(id);
    this.onChange();
  }

  /** A blow with no target takes the foe that this user has targeted, or the only one that there is. */
  choose(action: Action): void {
    const roster = this.roster();
    const targeted = targetedTokens().map(({ actor }) => actor);
    this.change((draft, { side, fighter }) => {
      const foes = roster.filter((one) => one.side !== side && isShown(one) && !isOut(one.fighter));
      const obvious = foes.length === 1 ? foes[0] : foes.find(({ actor }) => targeted.includes(actor));
      const isAimed =
        draft &&
        strikesBlow(draft) &&
        !lacksTarget(fighter, draft, roster.find(({ id }) => id === draft.target)?.fighter);
      const isBlow = action === "clash" || (action === "attack" && !isHelping(fighter, draft));
      return { action, ...(isBlow && !isAimed && obvious && { target: obvious.id }) };
    });
  }

  /** Whoever was not about to strike now attacks. Aiming at someone who is down is a finishing blow. */
  aim({ id, fighter, side }: Enlisted): void {
    const roster = this.roster();
    const wasFinishing = ({ target }: Declaration): boolean =>
      roster.some((one) => one.id === target && isOut(one.fighter));
    // A box drawn round a melee selects both sides, and the order is not meant for the target's friends.
    const selected = this.selectedIn(roster);
    const opposed = selected.filter((one) => (one.side === side) === isHelping(one.fighter, this.draftOf(one)));
    const aimed: Change = (draft, aimer) => ({
      action: draft && strikesBlow(draft) ? draft.action : "attack",
      target: id,
      finish: !isHelping(aimer.fighter, draft) && (isOut(fighter) || (!!draft?.finish && !wasFinishing(draft))),
    });
    this.change(aimed, opposed.length ? opposed : selected);
  }
}
