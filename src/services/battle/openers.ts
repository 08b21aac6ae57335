// The fighters of a round as it began: what its step keeps of them, and how a replay gets them back.
import { remainsOf } from "../../data/combat/cleared";
import { readDeclared, slotsIn } from "../../data/combat/declared";
import type { Declared } from "../../data/combat/flags";
import type { StoredStep } from "../../data/history/journal";
import type { Opener } from "../../data/message/round-record";
import { findActor } from "../../host/system";
import {
  briefly,
  ordersOf,
  SIDES,
  strikesBlow,
  wholeDeclaration,
  withOrders,
  type Entrant,
} from "../../rules/battle/declaration";
import { entrantsById, withTargetsLeft } from "../../rules/battle/legality";
import { STANCES } from "../../rules/exchange/attack";
import { FRESH_ROUND, weaponOrMove, withLog, type Fighter } from "../../rules/exchange/fighter";
import { placeOf } from "../../rules/history/sketch";
import { nextOrder } from "../../rules/log";
import { tabulate } from "../../rules/numbers";
import { fightersOf } from "../exchange/fighters";
import { lossesOn, withTraitsFor } from "./roster";

export function openerOf(entrant: Entrant, isElsewhere: boolean): Opener {
  const { id, side, fighter, readied = [] } = entrant;
  const { appearance: who, log, weapons, fate, isMarkedDead, round } = fighter;
  const stances = STANCES.filter((stance) => fighter.stances[stance]);
  return {
    id,
    side,
    who,
    firstEvent: nextOrder(log),
    slots: ordersOf(entrant).map((one) => one && (!fighter.isPlayers || briefly({ ...one, note: "" }))),
    weapons: weapons.map(({ id: weaponId, stats }) => [weaponId, stats.equipped, stats.thrown]),
    ...(stances.length && { stances }),
    ...(readied.length && { readied }),
    ...(round.guard && { keptParry: true }),
    ...(fate && { fate }),
    ...(isMarkedDead && { isMarkedDead }),
    ...(isElsewhere && { isElsewhere }),
  };
}

function asOpened(now: Fighter, opener: Opener): Fighter {
  const log = Object.fromEntries(Object.entries(now.log).filter(([, { order }]) => order < opener.firstEvent));
  const weapons = now.weapons.map((weapon) => {
    const [, equipped = false, thrown = 0] = opener.weapons.find(([id]) => id === weapon.id) ?? [];
    return { ...weapon, stats: { ...weapon.stats, equipped, thrown } };
  });
  return {
    ...withLog(now, log),
    appearance: opener.who,
    weapons,
    stances: tabulate(STANCES, (stance) => !!opener.stances?.includes(stance)),
    round: { ...FRESH_ROUND, guard: !!opener.keptParry },
    isMarkedDead: !!opener.isMarkedDead,
    fate: opener.fate,
  };
}

/** A fighter of a round that is being played again, with who they are now. */
export interface Reopened extends Entrant {
  actor: Actor;
  opener: Opener;
  now: Fighter;
}

const hasWeapons = (entrant: Entrant): boolean =>
  ordersOf(entrant).every((one) => !one || !strikesBlow(one) || weaponOrMove(entrant.fighter, one.weaponId));

/** What a fighter had declared when the round with this step was resolved. */
export function declaredIn({ effects }: StoredStep, combatantId: string): Declared {
  const kept = effects.find(({ kind, uuid }) => kind === "kept" && placeOf(uuid).id === combatantId);
  return readDeclared(kept?.from, combatantId);
}

const hasItsOrders = (entrant: Reopened): boolean =>
  ordersOf(entrant).every((one, slot) => !one === !entrant.opener.slots[slot]);

/** Null if one of them, a weapon that they used or the key to their declaration is gone. */
export function reopenedFrom(
  battle: Combat,
  round: { step: StoredStep; number: number },
  openers: Opener[],
): Reopened[] | null {
  const actors = openers.flatMap(({ who }) => findActor(who.uuid) ?? remainsOf(who.uuid) ?? []);
  if (actors.length < openers.length) return null;
  const uuids = openers.map(({ who }) => who.uuid);
  const losses = SIDES.map((side) => lossesOn(battle, side, uuids));
  const entrants = fightersOf(actors, actors).map((now, index) => {
    const [opener, actor] = [openers[index]!, actors[index]!];
    const { id, side, readied } = opener;
    const sealed = slotsIn(declaredIn(round.step, id), round.number);
    const slots = opener.slots.map((one, slot) =>
      one === true ? (sealed[slot] ?? null) : one && wholeDeclaration(one),
    );
    const fighter = { ...withTraitsFor(asOpened(now, opener), actor, slots), actions: slots.length };
    return withOrders({ id, side, fighter, declaration: null, readied, lost: losses[side], actor, opener, now }, slots);
  });
  const byId = entrantsById(entrants);
  return entrants.every((one) => hasItsOrders(one) && hasWeapons(one))
    ? entrants.map((one) => withTargetsLeft(one, byId))
    : null;
}
