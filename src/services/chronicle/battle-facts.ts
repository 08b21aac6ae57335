// Who fought in a battle, who left it, and how it ended.
import { actorOf, appearanceIn } from "../../data/actor/appearance";
import { fatePath, figureIn, sideOf } from "../../data/combat/flags";
import type { StoredStep } from "../../data/history/journal";
import type { FighterAtEnd, OutcomeAtEnd } from "../../data/message/battle-end";
import type { RoundRecord } from "../../data/message/round-record";
import { findActor, findDocument } from "../../host/system";
import { battleIdOf } from "../../rules/chronicle/annals";
import {
  factsFirstToldIn,
  type ChronicleFact,
  type Known,
  type Person,
  type Thing,
  type Warrior,
} from "../../rules/chronicle/facts";
import { FATES } from "../../rules/exchange/fighter";
import { markOf } from "../../rules/history/effects";
import { bandAround, type Scribe } from "./scribe";
import { roundOn } from "./wound-facts";

/** The scene that Foundry puts in a new user's first world. */
const WELCOME_SCENE = "NUEDEFAULTSCENE0";

function warriorIn(scribe: Scribe, combatant: Combatant | undefined): Warrior | null {
  const figure = combatant && figureIn(combatant);
  if (!figure || !actorOf(figure)) return null;
  return { who: scribe.person(appearanceIn(combatant, figure)), side: sideOf(combatant, figure) };
}

/** The name under which the players see the scene of a battle. */
function placeOfBattle(combat: Combat | undefined): string | undefined {
  const scene = game.scenes.active;
  const isThere = scene && scene.id !== WELCOME_SCENE && combat?.combatants.some(({ sceneId }) => sceneId === scene.id);
  return isThere ? scene.navName || scene.name : undefined;
}

export const bandAmong = (warriors: Warrior[]): Thing | undefined =>
  warriors.map(({ who }) => (who.isOurs ? bandAround(findActor(who.uuid)) : undefined)).find(Boolean);

/** Those who lurk behind a side that was seen to be beaten do not count, or the result would give them away. */
function sidesHolding(fighters: FighterAtEnd[]): Set<number> {
  const standing = fighters.filter(({ fell }) => !fell);
  const known = standing.filter(
    ({ hidden, side }) => !hidden || fighters.every((one) => one.side !== side || one.hidden),
  );
  return new Set((known.length ? known : standing).map(({ side }) => side));
}

export function endingFact(
  scribe: Scribe,
  battle: string,
  rounds: number,
  fighters: FighterAtEnd[],
): ChronicleFact<"battle"> {
  const joined = fighters.map((one) => ({ who: scribe.person(one), side: one.side }));
  const [victor = null, other] = sidesHolding(fighters);
  const ending = { victor: other === undefined ? victor : null };
  return { kind: "battle", battle, round: rounds, joined, band: bandAmong(joined), ending };
}

export function noteFates(scribe: Scribe, { effects }: StoredStep): void {
  for (const { uuid, path, to } of effects.filter((effect) => effect.path.startsWith(fatePath("")))) {
    const combat = findDocument(uuid);
    if (!(combat instanceof Combat)) continue;
    const fate = FATES.find((one) => one === to);
    const who = fate && warriorIn(scribe, combat.combatants.get(path.slice(fatePath("").length)))?.who;
    if (who) scribe.add(markOf(uuid, path), { kind: "fate", battle: combat.id ?? "", who, fate });
    else scribe.drop(markOf(uuid, path));
  }
}

/** Lists the fighters whom the chronicle does not know to be in this battle yet. */
function musterOf(scribe: Scribe, battle: string): ChronicleFact<"battle"> {
  const combat = game.combats.get(battle);
  const listed = scribe.annals.all("battle").flatMap((fact) => (fact.battle === battle ? fact.joined : []));
  const isListed = ({ uuid, hidden }: { uuid: string; hidden: boolean }): boolean =>
    listed.some(({ who }: { who: Person }) => who.uuid === uuid && (hidden || !who.mask));
  const newcomers = (combat?.combatants.contents ?? []).filter((one) => {
    const figure = figureIn(one);
    return figure && !isListed({ uuid: actorOf(figure)?.uuid ?? "", hidden: one.hidden });
  });
  const joined = newcomers.flatMap((one) => warriorIn(scribe, one) ?? []);
  return {
    kind: "battle",
    battle,
    joined,
    ...(joined.length && { band: bandAmong(joined), place: placeOfBattle(combat) }),
  };
}

/** A battle that is deleted from the tracker has ended too. One in which nothing happened was a mistake. */
function deletedBattleIn({ details }: StoredStep, { annals }: Scribe): OutcomeAtEnd | undefined {
  const { ending }: { ending?: OutcomeAtEnd } = details ?? {};
  return ending && annals.all("battle").some(({ battle }) => battle === ending.battle) ? ending : undefined;
}

/** Call it once the step's other facts are in, since any of those that is of a battle needs its fighters listed. */
export function noteBattles(scribe: Scribe, step: StoredStep): void {
  const round = roundOn(step.cards?.[0]);
  const { ambush }: Partial<RoundRecord> = step.details ?? {};
  const end = Object(step.cards?.find(({ type }) => type === "battleEnd")?.system ?? deletedBattleIn(step, scribe));
  const named = Object.values(scribe.facts).flatMap((fact) => (fact.kind ? battleIdOf(fact as ChronicleFact) : []));
  for (const battle of new Set<string | undefined>([round?.battle, end.battle, ...named])) {
    if (!battle) continue;
    const key = `${step.id} ${battle}`;
    if (battle === end.battle) {
      const fact = endingFact(scribe, battle, end.rounds, end.fighters);
      if (fact.joined.length) scribe.add(key, { ...fact, place: placeOfBattle(game.combats.get(battle)) });
      continue;
    }
    const muster = musterOf(scribe, battle);
    if (muster.joined.length) scribe.add(`${key} muster`, muster);
    if (round?.battle === battle)
      scribe.add(key, { ...round, kind: "battle", battle, joined: [], ambush: ambush?.side });
  }
}

const isMuster = (fact: ChronicleFact): boolean => fact.kind === "battle" && fact.round === undefined && !fact.ending;

/** A list of fighters serves all that is told after it. So it goes with the last of that, and not with its own step. */
export function settleMusters(scribe: Scribe): void {
  const isGone = ({ key }: Known): boolean => !!scribe.facts[key]?.isGone;
  if (!Object.values(scribe.facts).some((change) => change.isGone)) return;
  const standing = scribe.annals.evenings.flatMap(({ facts }) => facts);
  const all = [...standing, ...factsFirstToldIn({ ...scribe.heading, facts: scribe.facts })];
  for (const battle of new Set(standing.filter(isGone).flatMap((fact) => battleIdOf(fact) ?? []))) {
    const own = all.filter((fact) => battleIdOf(fact) === battle);
    const served = own.filter((fact) => !isMuster(fact) && !isGone(fact));
    for (const { key, tale } of own.filter(isMuster)) {
      if (served.every((fact) => fact.tale.order < tale.order)) scribe.drop(key);
      else if (scribe.facts[key]?.isGone) delete scribe.facts[key];
    }
  }
}
