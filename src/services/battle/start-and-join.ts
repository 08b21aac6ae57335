// A battle begins, and fighters join it, change sides and leave.
import { actorOf, appearanceOf, publicName, type Figure } from "../../data/actor/appearance";
import { isBattle, NO_INITIATIVE, sideOf, usualSide } from "../../data/combat/flags";
import { fightersIn, fightOf } from "../../data/combat/running-combats";
import type { Write } from "../../host/commands/command";
import { defineCommand } from "../../host/commands/requests";
import { listWords } from "../../host/i18n";
import { refuse, requireGM, requireOptions } from "../../host/refusal";
import { findActor, findDocument, SYSTEM_ID } from "../../host/system";
import { SIDES, type BattleSide as Side } from "../../rules/battle/declaration";
import { requireIntegers } from "../../rules/errors";
import { effectOn, markOf, type Effect } from "../../rules/history/effects";
import { defineStep, stepWords } from "../history/steps";
import { requireFigure, requireFigures } from "../rolls/rolls";
import { requireAmbush, requireUnfought, setAmbush } from "./ambush";
import { fightEndEffects } from "./breaks";
import { disguiseOf, hiddenWrites } from "./hiding";
import {
  battleAt,
  currentBattle,
  headsIn,
  headsListed,
  listedIn,
  requireBattle,
  requireFewEnough,
  rosterOf,
} from "./roster";

export { currentBattle };

/** A figure by its uuid, with its side. */
type Recruit = [uuid: string, side: Side];

export function requireSides(sides: unknown): [Figure[], Figure[]] {
  if (!Array.isArray(sides) || sides.length !== SIDES.length || !sides.every(Array.isArray)) refuse("notSides");
  requireFewEnough(sides.flat().length);
  requireFewEnough(headsIn(requireFigures(sides.flat())));
  return [requireFigures(sides[0]!), requireFigures(sides[1]!)];
}

function recruitsOf(figures: [Figure, Side][]): Recruit[] {
  const recruits = new Map<Actor, Recruit>();
  for (const [figure, side] of figures) {
    const actor = requireFigure(figure);
    if (actor.pack) refuse("inCompendium", { name: actor.name });
    if (recruits.get(actor)?.[1] === 1 - side) refuse("bothSides", { name: publicName(figure) });
    if (!recruits.has(actor)) recruits.set(actor, [figure.uuid ?? "", side]);
  }
  return [...recruits.values()];
}

/** The recruits who are still in the world. */
const figuresOf = (recruits: Recruit[]): [Figure, Side][] =>
  recruits.flatMap(([uuid, side]): [Figure, Side][] => {
    const figure = findDocument(uuid);
    return figure instanceof Actor || figure instanceof TokenDocument ? [[figure, side]] : [];
  });

/** A linked actor brings their token on the scene in view, if they have one. */
function tokenFor(figure: Figure): TokenDocument | null {
  if (figure instanceof TokenDocument) return figure;
  return figure.token ?? game.scenes.current?.tokens.find((one) => one.actorLink && one.actorId === figure.id) ?? null;
}

export function combatantData([figure, side]: [Figure, Side]): Combatant.CreateData {
  const token = tokenFor(figure);
  const look = token ? { tokenId: token.id, sceneId: token.parent?.id } : disguiseOf(actorOf(figure));
  const { hidden } = appearanceOf(token ?? figure);
  return { actorId: actorOf(figure)?.id, ...look, hidden, initiative: NO_INITIATIVE, flags: { [SYSTEM_ID]: { side } } };
}

const battleBegunBy = (request: string): Combat | undefined =>
  game.combats.find((combat) => combat.getFlag(SYSTEM_ID, "battle") === request);

const newestBattleId = (): string => game.combats.filter(isBattle).at(-1)?.id ?? "";

/** An exchange from before the battle uses no action of its first round. */
export const freshActions = (uuids: string[]): Effect[] =>
  uuids.flatMap((uuid) => {
    const round = findActor(uuid)?.system.round;
    return round?.struck ? effectOn("stance", uuid, "system.round", { ...round, struck: 0 }) : [];
  });

/** What the battle that this request began still needs before it can be played. */
export function openingWrites(id: string): Write[] {
  const battle = battleBegunBy(id);
  if (!battle) return [];
  const unseen = battle.combatants.filter(({ token }) => !!token?.hidden);
  const hiding = hiddenWrites(battle, unseen);
  if (hiding.length) return hiding;
  if (!battle.active) return [() => battle.activate()];
  if (!battle.started) return [() => battle.startCombat()];
  // Nobody takes turns in a declared round.
  return battle.turn === null ? [] : [() => battle.update({ turn: null })];
}

interface Start {
  recruits: Recruit[];
  /** The id of an encounter on the tracker that becomes the battle. */
  combat?: string;
}

const requestStart = defineStep<Start, Start & { newest: string }>("startBattle", {
  subject: (start) => `battle ${newestBattleId()} ${JSON.stringify(start)}`,
  prepare: (start) => ({ ...start, newest: newestBattleId() }),
  decide({ recruits, combat: encounter, newest }, { id }) {
    const step = { summary: stepWords("startBattle"), isPublic: true };
    if (encounter) {
      const combat = game.combats.get(encounter) ?? refuse("noBattle");
      const unrolled = combat.combatants.filter(({ initiative }) => initiative === null);
      const effects = [
        effectOn("field", combat.uuid, `flags.${SYSTEM_ID}.battle`, id),
        ...unrolled.map(({ uuid }) => effectOn("field", uuid, "initiative", NO_INITIATIVE)),
        ...(combat.started ? [] : freshActions(fightersIn(combat))),
      ];
      return combat.getFlag(SYSTEM_ID, "battle") ? null : { ...step, actors: fightersIn(combat), effects };
    }
    if (newest !== newestBattleId()) return null;
    const figures = figuresOf(recruits);
    // With no scene of its own, it is on the tracker whichever scene is in view.
    const data = { scene: null, combatants: figures.map(combatantData), flags: { [SYSTEM_ID]: { battle: id } } };
    const actors = figures.map(([figure]) => requireFigure(figure).uuid ?? "");
    return { ...step, actors, effects: [effectOn("made", `Combat.${id}`, "", data), ...freshActions(actors)] };
  },
  followUp: (_payload, { id }) => openingWrites(id),
});

type Fighters = { sides: [Figure[], Figure[]] } | { combat: Combat };

async function begin(options: Fighters): Promise<Combat> {
  if ("combat" in options) {
    const { combat } = options;
    if (!(combat instanceof Combat)) refuse("noBattle");
    requireFewEnough(headsListed(combat));
    await requestStart({ recruits: [], combat: combat.id ?? refuse("noBattle") });
    return combat;
  }
  const sides = requireSides(options.sides);
  const recruits = recruitsOf(SIDES.flatMap((side) => sides[side].map((figure): [Figure, Side] => [figure, side])));
  if (!recruits.length) refuse("emptySide");
  return battleBegunBy(await requestStart({ recruits })) ?? battleAt(newestBattleId());
}

/** GM only. Starts a battle between two sides, or makes one of an encounter on the tracker. `ambush` is the side that springs one. */
export async function startBattle(options: Fighters & { ambush?: Side | null; difficulty?: number }): Promise<Combat> {
  requireGM();
  const { ambush: side = null, difficulty } = requireOptions(options);
  const ambush = requireAmbush({ side, difficulty });
  if (ambush && "combat" in options && options.combat instanceof Combat) requireUnfought(options.combat);
  const battle = await begin(options);
  if (ambush) await setAmbush(battle, ambush);
  return battle;
}

interface Joining {
  battle: string;
  recruits: Recruit[];
}

function joinWrites({ battle: id, recruits }: Joining): Write[] {
  const battle = battleAt(id);
  const listed = new Map(listedIn(battle).map((one) => [one.actor, one]));
  const figures = figuresOf(recruits);
  const newcomers = figures.filter(([figure]) => !listed.has(requireFigure(figure)));
  requireFewEnough(headsListed(battle) + headsIn(newcomers.map(([figure]) => figure)));
  const moves = figures.flatMap(([figure, side]) => {
    const one = listed.get(requireFigure(figure));
    return one && sideOf(one.combatant, one.figure) !== side ? [{ _id: one.id, flags: { [SYSTEM_ID]: { side } } }] : [];
  });

  return [
    ...(newcomers.length ? [() => battle.createEmbeddedDocuments("Combatant", newcomers.map(combatantData))] : []),
    ...(moves.length ? [() => battle.updateEmbeddedDocuments("Combatant", moves)] : []),
  ];
}

const requestJoin = defineCommand<Joining>("joinBattle", {
  subject: (joining) => JSON.stringify(joining),
  followUp: joinWrites,
});

/** GM only. Puts these figures on a side, in the battle already or not. With no side, each goes by its disposition. */
export async function joinBattle(battle: Combat, figures: Figure[], side?: Side): Promise<void> {
  requireGM();
  if (side !== undefined) requireIntegers({ side }, 0, 1);
  const recruits = recruitsOf(requireFigures(figures).map((figure) => [figure, side ?? usualSide(figure)]));
  await requestJoin({ battle: requireBattle(battle).id ?? "", recruits });
}

interface Members {
  battle: string;
  actors: string[];
}

const namedMembers = (battle: Combat, figures: Figure[]): Members => ({
  battle: requireBattle(battle).id ?? "",
  actors: requireFigures(figures).map((figure) => requireFigure(figure).uuid ?? ""),
});

const requestLeave = defineStep<Members>("leaveBattle", {
  subject: (members) => JSON.stringify(members),
  decide({ battle: battleId, actors }, { id }) {
    const battle = battleAt(battleId);
    const leaving = battle.combatants.filter(({ actor }) => actors.includes(actor?.uuid ?? ""));
    const fighters = leaving.map(({ actor }) => actor?.uuid ?? "");
    const names = listWords(
      rosterOf(battle).map(({ actor, fighter }) => fighters.includes(actor.uuid ?? "") && fighter.appearance.name),
    );
    return {
      summary: stepWords("leaveBattle", { names }),
      actors: fighters,
      reads: [markOf(battle.uuid ?? "")],
      effects: [
        ...fightEndEffects(fightOf(battle), fighters, id),
        ...leaving.map(({ uuid }) => effectOn("deleted", uuid, "")),
      ],
    };
  },
});

/** GM only. Takes these figures out of the battle, which is their break. */
export async function leaveBattle(battle: Combat, figures: Figure[]): Promise<void> {
  requireGM();
  await requestLeave(namedMembers(battle, figures));
}

const requestHidden = defineCommand<Members & { hidden: boolean }>("setHidden", {
  subject: (change) => JSON.stringify(change),
  followUp({ battle, actors, hidden }) {
    const chosen = listedIn(battleAt(battle)).filter(({ actor }) => actors.includes(actor.uuid ?? ""));
    return chosen.flatMap(({ combatant }): Write[] => {
      const { token } = combatant;
      return [
        ...(token && token.hidden !== hidden ? [() => token.update({ hidden })] : []),
        ...(combatant.hidden === hidden ? [] : [() => combatant.update({ hidden })]),
      ];
    });
  },
});

/** GM only. Hides these fighters from the players, on the map and the board, or reveals them. */
export async function setHidden(battle: Combat, figures: Figure[], hidden = true): Promise<void> {
  requireGM();
  await requestHidden({ ...namedMembers(battle, figures), hidden: !!hidden });
}
