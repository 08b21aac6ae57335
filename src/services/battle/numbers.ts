// Namesakes in a battle are told apart by number, wherever they are named. No token is renamed: a number is kept on its
// Combatant, so it ends with the battle and comes back with an undo.
import { numberFacesBy, ownViewOf, type BattleNumber } from "../../data/actor/appearance";
import { clearedFrom } from "../../data/combat/cleared";
import { isBattle } from "../../data/combat/flags";
import { fightOf } from "../../data/combat/running-combats";
import { storedHistory } from "../../data/history/journal";
import type { FighterAtEnd } from "../../data/message/battle-end";
import type { Write } from "../../host/commands/command";
import { addChore } from "../../host/commands/queue";
import { SYSTEM_ID } from "../../host/system";
import { isNumberPublic } from "../../rules/battle/numbering";
import { leadingFight } from "../../rules/battle/time";
import { battleWith, listedIn, namesakeOf, numbersIn } from "./roster";

type Numbers = [uuid: string, number: BattleNumber | undefined][];

function numbersOfBattle(battle: Combat): Numbers {
  const listed = listedIn(battle);
  const cleared = clearedFrom(battle).map(({ fighter, namesake }): Numbers[number] => [
    fighter.uuid,
    namesake?.number ? { number: namesake.number, isPublic: true } : undefined,
  ]);
  const present = numbersIn(battle, listed).map((number, index): Numbers[number] => [
    listed[index]!.actor.uuid ?? "",
    number ? { number, isPublic: isNumberPublic(namesakeOf(listed[index]!)) } : undefined,
  ]);
  return [...cleared, ...present];
}

/** The fields of a token, an actor or a user that decide who is named what, and who is hidden. */
const NUMBERS_REST_ON = /name|hidden|actor|prototypeToken|ownership|role|type/;

let knownNumbers: Map<string, BattleNumber | undefined> | null = null;

/** The number of the actor with this uuid. For someone in two battles, the one that is being played decides. */
export function battleNumberOf(uuid: string): BattleNumber | undefined {
  if (!knownNumbers) {
    // Reading an unlinked token's actor may prepare it, which can ask for a name in turn.
    knownNumbers = new Map();
    const battles = game.combats.filter(isBattle);
    const leading = leadingFight(battles.map(fightOf))?.id;
    battles.sort((a, b) => Number(a.id === leading) - Number(b.id === leading));
    knownNumbers = new Map(battles.flatMap(numbersOfBattle));
  }
  return knownNumbers.get(uuid);
}

/** This user's name for someone, with the number that they had if the latest battle to end was theirs. */
export function nameSinceBattle(actor: Actor): string {
  const { name } = ownViewOf(actor);
  const ending = storedHistory().standing.findLast(({ kind }) => kind === "endBattle");
  const fighters: FighterAtEnd[] = Object(ending?.cards?.[0]?.system).fighters ?? [];
  const then = fighters.find(({ uuid, hidden }) => uuid === actor.uuid && !hidden)?.name;
  return !battleWith(actor) && then?.startsWith(name) ? then : name;
}

function numberWrites(id: string | null): Write[] {
  const battle = game.combats.get(id ?? "");
  if (!isBattle(battle)) return [];
  const listed = listedIn(battle);
  const updates = numbersIn(battle, listed).flatMap((given, index) => {
    const { id: _id, combatant } = listed[index]!;
    const namesake = namesakeOf(listed[index]!);
    const number = isNumberPublic(namesake) ? given : 0;
    const isStored = number ? number === namesake.number : !combatant.getFlag(SYSTEM_ID, "number");
    return isStored ? [] : [{ _id, flags: { [SYSTEM_ID]: { number, numberedAs: namesake.name } } }];
  });
  return updates.length ? [() => battle.updateEmbeddedDocuments("Combatant", updates)] : [];
}

/** Stores each number once it is given, however its fighter joined, so that it stays when others leave. */
export function keepBattlesNumbered(): void {
  numberFacesBy(battleNumberOf);
  const forget = (): void => void (knownNumbers = null);
  for (const kind of ["Combat", "Combatant", "Scene", "JournalEntryPage"] as const)
    for (const change of ["create", "update", "delete"] as const) Hooks.on(`${change}${kind}`, forget);
  for (const kind of ["Token", "Actor", "User"] as const) {
    for (const change of ["create", "delete"] as const) Hooks.on(`${change}${kind}`, forget);
    // A round writes to every fighter, and each request to a User, without changing a number.
    Hooks.on(`update${kind}`, (_document: unknown, changes: object) => {
      if (Object.keys(changes).some((key) => NUMBERS_REST_ON.test(key))) forget();
    });
  }
  for (const hook of ["canvasReady", "ready"] as const) Hooks.on(hook, forget);

  const check = (): void => {
    for (const { id } of game.combats.filter(isBattle)) addChore(`numbers ${id}`, () => numberWrites(id));
  };
  for (const hook of ["createCombat", "updateCombat", "createCombatant"] as const) Hooks.on(hook, check);
  for (const hook of ["updateToken", "updateCombatant"] as const) {
    Hooks.on(
      hook,
      (_document: unknown, changes: object) => void (("hidden" in changes || "name" in changes) && check()),
    );
  }
}
