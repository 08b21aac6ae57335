// Aims an encounter at a chance: by the counts of its foes, or for a single great one, by what else could change.
import type { Figure } from "../../data/actor/appearance";
import type { FoeRow } from "../../data/item/encounter";
import { refuse, refuseIf, requireGM, requireOptions, worded } from "../../host/refusal";
import { isCharacter } from "../../host/system";
import type { Ambush } from "../../rules/battle/ambush";
import type { BattleSide } from "../../rules/battle/declaration";
import { whyNoForecast, type Forecast, type Matchup } from "../../rules/battle/forecast";
import { Outlook } from "../../rules/battle/forecast-cache";
import {
  aimAmong,
  aimCounts,
  CHANCES,
  isGreat,
  reaches,
  Search,
  withFoes,
  type AimTerms,
  type FoeKind,
  type Trial,
} from "../../rules/encounters/aim";
import { ambushIn } from "../../rules/encounters/encounter";
import { requireOneOf } from "../../rules/errors";
import { MAX_ACTIONS, MAX_FIGHTERS, MAX_WOUNDS_PER_BOX } from "../../rules/limits";
import { keysOf, range, sum } from "../../rules/numbers";
import { requireAmbush } from "../battle/ambush";
import { forecastFighters, inSlices, matchupOf, seededRandom, type Runs } from "../battle/forecast";
import { requireSides } from "../battle/start-and-join";
import { packDocuments } from "../character/catalogue";
import { fighterOf, rulings } from "../exchange/fighters";
import { requireFigure } from "../rolls/rolls";
import {
  foundLines,
  kindsIn,
  linesFor,
  matchupIn,
  requireEncounter,
  rowOfFigure,
  usualWarBand,
  type ListedFigure,
} from "./lineup";

/** Each of a great foe's three searches plays this share of a forecast. */
const SUGGESTION_BUDGET = 0.6;

export interface Aiming extends Pick<Runs, "seed" | "signal"> {
  chance: number;
  ambush: Ambush | null;
  onProgress?(share: number): void;
}

const aimTerms = ({ chance, seed }: Aiming): AimTerms => ({ chance, rulings: rulings(), random: seededRandom(seed) });

function findCounts(against: Matchup, kinds: FoeKind[], aiming: Aiming): Promise<Trial<number[]>> {
  const { ambush, signal, onProgress } = aiming;
  const matchupFor = (counts: number[]): Matchup => withFoes({ ...against, ambush }, kinds, counts);
  refuseIf(worded(whyNoForecast(matchupFor(kinds.map(({ count }) => count)).sides)));
  const search = new Search(aimTerms(aiming), matchupFor);
  return inSlices(aimCounts(search, against.sides[0], kinds), signal, () => onProgress?.(search.progress));
}

/** The foes' rows, with the counts that come nearest. */
export async function aimRows([band, foes]: [ListedFigure[], ListedFigure[]], aiming: Aiming): Promise<FoeRow[]> {
  const kinds = kindsIn([band, foes]).sides[1].map((fighter, index) => ({ fighter, count: foes[index]!.row.count }));
  const { choice } = await findCounts(matchupIn([band, foes]), kinds, aiming);
  return foes.map(({ row }, index) => ({ ...row, count: choice[index]! }));
}

export const isLoneGreat = (foes: ListedFigure[]): boolean =>
  foes.length === 1 && foes[0]!.row.count === 1 && isGreat(kindsIn([[], foes]).sides[1][0]!);

function isPlainFoe(actor: unknown): actor is Actor {
  const fighter = isCharacter(actor) && actor.type === "npc" && !actor.prototypeToken.actorLink && fighterOf(actor);
  return !!fighter && !fighter.isPlayers && !isGreat(fighter) && !fighter.isLeader && fighter.health.troop === 1;
}

/** A plain foe from the great one's own folder, or else the compendium's Raider. */
async function followerOf(great: Actor): Promise<Actor | undefined> {
  const shipped = (await packDocuments("foes")).filter(isCharacter);
  const { folder } = great._source;
  const kin = [...game.actors, ...shipped].filter((one) => folder && one._source.folder === folder && one !== great);
  return kin.find(isPlainFoe) ?? shipped.find(({ name }) => name === "Raider");
}

export interface Suggestion {
  kind: "actions" | "scale" | "followers";
  /** The encounter's foes with it. */
  foes: FoeRow[];
  chance: number;
}

/** The ways to bring a single foe nearest to the chance, less any that would change nothing. */
export async function suggestFor(band: ListedFigure[], lone: ListedFigure, aiming: Aiming): Promise<Suggestion[]> {
  const { ambush, signal, onProgress } = aiming;
  const actor = requireFigure(lone.figure);
  const { actions, health } = kindsIn([[], [lone]]).sides[1][0]!;
  const follower = await followerOf(actor);
  const room =
    MAX_FIGHTERS -
    sum(
      matchupIn([band, [lone]])
        .sides.flat()
        .map((one) => one.health.troop),
    );
  const changed = (change: Partial<FoeRow>): ListedFigure[] => [{ ...lone, row: { ...lone.row, ...change } }];
  const followed = (count: number): ListedFigure[] =>
    follower && count ? [lone, { figure: follower, row: rowOfFigure(follower, count) }] : [lone];
  const mostActions = actor.type === "npc" && health.troop === 1 ? MAX_ACTIONS : 1;
  const ways = [
    { kind: "actions", now: actions, values: range(1, mostActions), lines: (n: number) => changed({ actions: n }) },
    {
      kind: "scale",
      now: health.track.woundsPerBox,
      values: range(1, MAX_WOUNDS_PER_BOX),
      lines: (woundsPerBox: number) => changed({ woundsPerBox }),
    },
    { kind: "followers", now: 0, values: range(0, follower ? room : 0), lines: followed },
  ] as const;
  const terms = { ...aimTerms(aiming), outlook: new Outlook(rulings()), budget: SUGGESTION_BUDGET };
  const suggestions: Suggestion[] = [];
  for (const [done, { kind, now, values, lines }] of ways.entries()) {
    const search = new Search<number>(terms, (value) => ({ ...matchupIn([band, lines(value)]), ambush }));
    const report = (): unknown => onProgress?.((done + search.progress) / ways.length);
    const { choice, chance } = await inSlices(aimAmong(search, values), signal, report);
    if (choice !== now) suggestions.push({ kind, chance, foes: lines(choice).map(({ row }) => row) });
  }
  return suggestions;
}

function requireChance(chance: unknown): number {
  if (typeof chance === "string") return CHANCES[requireOneOf("chance", chance, keysOf(CHANCES))];
  return typeof chance === "number" && chance >= 0 && chance <= 1
    ? chance
    : refuse("notAChance", { value: String(chance) });
}

interface BalanceOptions extends Pick<Runs, "seed" | "signal"> {
  band: Figure[];
  foes: Figure[];
  /** That the band wins: from 0 to 1, or a word. */
  chance: number | keyof typeof CHANCES;
  ambush?: BattleSide | null;
  difficulty?: number;
}

interface Balance extends Pick<Forecast, "wins" | "chosenKilled"> {
  /** One for each of `foes`. */
  counts: number[];
  /** False if no counts come within five points of the chance, and these are only the nearest. */
  isReached: boolean;
}

/** GM only. Writes nothing. Finds how many of each foe give the band this chance. */
export async function balanceEncounter(options: BalanceOptions): Promise<Balance> {
  requireGM();
  const { band, foes, ambush: side = null, difficulty, seed, signal } = requireOptions(options);
  const chance = requireChance(options.chance);
  if (!Array.isArray(band) || !Array.isArray(foes)) refuse("notFigures");
  const against = matchupOf(requireSides([band, foes]));
  const kinds = against.sides[1].map((fighter) => ({ fighter, count: 1 }));
  const ambush = requireAmbush({ side, difficulty });
  const { choice, matchup } = await findCounts(against, kinds, { chance, ambush, seed, signal });
  const { wins, chosenKilled } = await forecastFighters(matchup, { seed, signal });
  return { counts: choice, wins, chosenKilled, isReached: reaches(wins[0], chance) };
}

/** GM only. Writes nothing. How an encounter will go for the band as they are now, without any foe that has been deleted. */
export async function forecastEncounter(encounter: Item, options: Runs & { band?: Figure[] } = {}): Promise<Forecast> {
  requireGM();
  const model = requireEncounter(encounter);
  const [band] = requireSides([requireOptions(options).band ?? usualWarBand(), []]);
  const matchup = matchupIn([linesFor(band), await foundLines(model.foes)]);
  refuseIf(worded(whyNoForecast(matchup.sides)));
  return forecastFighters({ ...matchup, ambush: ambushIn(model) }, options);
}
