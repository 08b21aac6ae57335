// Reads actors and settings into the plain numbers that the rules of an exchange take.
import { appearanceOf, type Figure } from "../../data/actor/appearance";
import { NpcModel } from "../../data/actor/npc";
import { findTrait, traitOf } from "../../data/actor/traits";
import { isDawnDue, timeOfDayFor } from "../../data/history/lived";
import { carriedBy, findCondition, immunitiesOf } from "../../data/item/condition";
import { setting } from "../../data/settings";
import type { Asker } from "../../host/commands/command";
import { t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { findActor } from "../../host/system";
import { afterDawn, isOfCondition } from "../../rules/conditions/lasting";
import { bestArmour } from "../../rules/exchange/attack";
import type { Appearance, Fighter, Rulings } from "../../rules/exchange/fighter";
import type { Referee } from "../../rules/exchange/referee";
import type { Weapon } from "../../rules/exchange/weapons";
import { tabulate } from "../../rules/numbers";
import { modifiersFor, modifierTerms } from "../../rules/rolls/modifiers";
import { usableLevel } from "../../rules/rolls/plan";
import { NOBODY, type Term } from "../../rules/rolls/rolls";
import { stancesOf } from "../history/statuses";
import { movesOf } from "../moves/moves";
import { throwUnasked } from "../rolls/dice";
import { requireFigure } from "../rolls/rolls";
import { handOf, throwerFor } from "../rolls/step-dice";
import { weaponOf } from "./weapons";

/** What an actor adds to Body in the Defense Factor: the best armour worn, and any abilities. */
function armourTerms(actor: Actor): Term[] {
  const worn = actor.items.contents.flatMap(({ name, system: { asArmour } }) =>
    asArmour?.equipped && !asArmour.dormant ? [{ source: "armour", name, value: asArmour.rating }] : [],
  );
  const best = bestArmour({ ratings: worn.map((term) => term.value) });
  const armour = worn.filter((term) => best && term.value === best).slice(0, 1);
  return [
    ...armour,
    ...modifierTerms(modifiersFor(actor.system.modifiers, ["armour"]).filter((one) => !isOfCondition(one))),
  ];
}

function wielded(actor: Actor, item: Item | null): Weapon {
  const { name, stats } = weaponOf(item);
  const gives = findCondition(stats.inflicts, carriedBy(item));
  return { id: item?.id ?? "", name, stats, skill: traitOf(actor, stats.skill), gives };
}

export const fighterOf = (figure: Figure): Fighter => readFighter(figure, requireFigure(figure));

function readFighter(figure: Figure, actor: Actor): Fighter {
  const { attributes, modifiers, health, log, lasting, round, standingDefense, unparryable, unclashable } =
    actor.system;
  const dodge = findTrait(actor, t("Attack.dodgeSkill"));

  const npc = actor.system instanceof NpcModel ? actor.system : null;
  const usualDefense = actor.type === "npc" ? setting("npcDefense") : "ask";
  return {
    appearance: appearanceOf(figure),
    isPlayers: actor.hasPlayerOwner,
    body: usableLevel(attributes.body),
    instinct: traitOf(actor, "instinct"),
    will: traitOf(actor, "will"),
    dodge: dodge?.item ? dodge : null,
    modifiers,
    weapons: actor.items.filter((item) => !!item.system.asWeapon).map((item) => wielded(actor, item)),
    bareHands: wielded(actor, null),
    armour: armourTerms(actor),
    health,
    log,
    lasting: isDawnDue(actor) ? afterDawn(lasting) : lasting,
    moves: movesOf(actor),
    resists: {},
    passion: { max: actor.system.passionPoints.max, committed: actor.system.committed.willpower },
    timeOfDay: timeOfDayFor(actor),
    isMarkedDead: actor.statuses.has("dead"),
    stances: stancesOf(actor),
    round,
    standingDefense: standingDefense === "default" ? usualDefense : standingDefense,
    unparryable,
    unclashable,
    // Each member of a troop has one action.
    actions: npc && health.troop === 1 ? npc.actions : 1,
    breaks: npc?.breaks ?? "never",
    isLeader: !!npc?.leader,
    immunities: immunitiesOf(actor),
  };
}

/** Those of one fight, each with the traits that the others' moves are rolled against. Given `actors` need not be in the world. */
export function fightersOf(figures: Figure[], actors = figures.map(requireFigure)): Fighter[] {
  const fighters = figures.map((figure, index) => readFighter(figure, actors[index]!));
  const names = [...new Set(fighters.flatMap(({ moves }) => moves.flatMap(({ move }) => move?.againstTrait || [])))];
  return fighters.map((fighter, index) => ({
    ...fighter,
    resists: tabulate(names, (name) => traitOf(actors[index]!, name)),
  }));
}

export const rulings = (): Rulings => ({
  dodgePenalty: setting("dodgePenalty"),
  reflexPenalty: setting("reflexPenalty"),
  rangedDifficulty: setting("rangedDifficulty"),
  woundsWeaken: setting("woundsWeaken"),
  woundsWaitForGM: setting("woundsWaitForGM"),
});

/** A referee for one decision. It reads each fighter once, so make a new one after anything is written. */
export function refereeOf(exchangeId: string | null, asker?: Asker): Referee {
  const fighters = new Map<string, Fighter | null>();
  return {
    exchangeId: exchangeId ?? "",
    rulings: rulings(),
    fighter(uuid) {
      const actor = fighters.has(uuid) ? null : findActor(uuid);
      if (!fighters.has(uuid)) fighters.set(uuid, actor && fighterOf(actor));
      return fighters.get(uuid) ?? null;
    },
    trait: (uuid, name) => traitOf(findActor(uuid) ?? refuse("noActor"), name),
    hand: asker ? handOf(asker) : NOBODY,
    throwDice: asker ? throwerFor(asker) : (due) => due.map(throwUnasked),
  };
}

/** Whether this user's odds may use the real figures of someone on a card. */
export function knowsFiguresOf({ uuid, isSealed }: Appearance): boolean {
  const actor = findActor(uuid);
  return !!actor && !isSealed && (setting("openOdds") || actor.testUserPermission(game.user, "OBSERVER"));
}
