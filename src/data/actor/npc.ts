import { t } from "../../host/i18n";
import { worded } from "../../host/refusal";
import { isCharacter, SYSTEM_ID } from "../../host/system";
import { whyTooManyFighters } from "../../rules/battle/forecast";
import { BREAKS } from "../../rules/exchange/fighter";
import { MAX_ACTIONS, MAX_TROOP } from "../../rules/limits";
import { clamp, sum } from "../../rules/numbers";
import { usableLevel } from "../../rules/rolls/plan";
import { allowUnless } from "../edit-guards";
import { choice, flag, integer } from "../fields";
import { characterSchema, deriveCharacter, prepareCharacter, type BaseData, type DerivedData } from "./character";

const npcSchema = () => ({
  ...characterSchema(),
  /** How many it declares in a round. Foundry would silently clamp to a bound, so `whyUnfit` keeps this and `troop` in theirs. */
  actions: integer(1),
  breaks: choice(BREAKS),
  leader: flag(),
  /** How many it began with. One is no troop. */
  troop: integer(1),
});

/** How many fighters a battle would have if this actor were a troop of that size. Its tokens follow an actor in the sidebar. */
function headsWith(battle: Combat, changed: Actor, troop: number): number {
  const follows = (actor: Actor): boolean =>
    actor === changed ||
    (!changed.isToken && actor.id === changed.id && actor.system.health.troop === changed.system.health.troop);
  const actors = new Set(battle.combatants.map(({ actor }) => actor).filter(isCharacter));
  return sum([...actors].map((actor) => (follows(actor) ? troop : actor.system.health.troop)));
}

function whyUnfit(changes: object): string {
  const { actions = 1, troop = 1 } = Object(foundry.utils.getProperty(changes, "system"));
  if (actions < 1 || actions > MAX_ACTIONS) return t("Refusal.tooManyActions", { max: MAX_ACTIONS, count: actions });
  return troop < 1 || troop > MAX_TROOP ? t("Refusal.troopTooLarge", { max: MAX_TROOP, count: troop }) : "";
}

function whyBattleOverflows(actor: Actor, changes: object): string {
  const troop = Number(foundry.utils.getProperty(changes, "system.troop"));
  const battles =
    troop > actor.system.health.troop ? game.combats.filter((combat) => !!combat.getFlag(SYSTEM_ID, "battle")) : [];
  return worded(whyTooManyFighters(Math.max(0, ...battles.map((battle) => headsWith(battle, actor, troop))))) ?? "";
}

export class NpcModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof npcSchema>,
  Actor,
  BaseData,
  DerivedData
> {
  static override defineSchema = npcSchema;

  static override LOCALIZATION_PREFIXES = ["CROWE.Actor"];

  protected override async _preCreate(): Promise<boolean> {
    return allowUnless(whyUnfit({ system: this._source }));
  }

  protected override async _preUpdate(changes: object): Promise<boolean> {
    const isAllowed = allowUnless(whyUnfit(changes) || whyBattleOverflows(this.parent, changes));
    if (!isAllowed) this.parent.render();
    return isAllowed;
  }

  override prepareBaseData(): void {
    prepareCharacter(this, this.parent);
  }

  override prepareDerivedData(): void {
    // An Active Effect can make any number of these.
    this.actions = clamp(usableLevel(this.actions), 1, MAX_ACTIONS);
    this.troop = clamp(usableLevel(this.troop), 1, MAX_TROOP);
    deriveCharacter(this, this.parent, this.troop);
  }
}
