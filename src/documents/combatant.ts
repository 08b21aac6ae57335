import { askForFaces } from "../apps/rolls/physical-dice";
import { isBand } from "../data/actor/band";
import { fateIn, isBattle, NO_INITIATIVE } from "../data/combat/flags";
import { t } from "../host/i18n";
import { rollsByHand } from "../host/physical-dice";
import { notify } from "../host/refusal";
import { FUDGE_DICE } from "../rules/rolls/rolls";

/** Puts these faces in place of a roll's Fudge dice. The rest of the roll is still to be evaluated. */
export function showFaces(roll: Roll, faces: number[]): void {
  const results = faces.map((result) => ({ result, active: true }));
  const thrown = new foundry.dice.terms.FateDie({ number: FUDGE_DICE, results });
  const data = { ...thrown.toJSON(), evaluated: true };
  roll.terms[roll.terms.findIndex(isFudgeDice)] = foundry.dice.terms.RollTerm.fromData(data);
}

const isFudgeDice = (term: unknown): boolean =>
  term instanceof foundry.dice.terms.FateDie && term.number === FUDGE_DICE;

export class CroweCombatant<SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  /** Derived from the wounds, or from having fled or yielded, so that the mark cannot outlast them. */
  override get isDefeated(): boolean {
    const hasLeft = isBattle(this.parent) && !!fateIn(this.parent, this.id ?? "");
    return super.isDefeated || hasLeft || !!this.actor?.system.health?.out;
  }

  /** A band fights as its members. */
  protected override async _preCreate(
    data: Combatant.CreateData,
    options: Combatant.Database.PreCreateOptions,
    user: User,
  ): Promise<boolean | void> {
    if (isBattle(this.parent) && this.initiative === null) this.updateSource({ initiative: NO_INITIATIVE });
    if (!isBand(this.actor)) return super._preCreate(data, options, user);
    notify(t("Refusal.bandInCombat", { name: this.actor.name }), "warning");
    return false;
  }

  /** Foundry's form for physical dice takes 1 to 3 for a Fudge die, so the faces are asked for in ours. */
  override getInitiativeRoll(formula?: string): Roll {
    const roll = super.getInitiativeRoll(formula);
    if (!rollsByHand() || !roll.terms.some(isFudgeDice)) return roll;
    // The tracker evaluates this very object, and that is the first point at which we can wait for an answer.
    const evaluate = roll.evaluate.bind(roll);
    roll.evaluate = async (options) => {
      if (options?.allowInteractive !== false) await this.#askForFaces(roll);
      return evaluate({ ...options, allowInteractive: false });
    };
    return roll;
  }

  async #askForFaces(roll: Roll): Promise<void> {
    const name = this.name ?? "";
    const faces = await askForFaces(t("Initiative.of", { name }));
    if (faces) showFaces(roll, faces);
    // The tracker has no way to skip one combatant.
    else notify(t("Initiative.rolledForYou", { name }));
  }
}
