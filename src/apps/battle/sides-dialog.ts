// How the GM says who is in a battle.
import { actorOf, type Figure } from "../../data/actor/appearance";
import { isBattle, usualSide } from "../../data/combat/flags";
import { t } from "../../host/i18n";
import { attempt, refuse, requireGM } from "../../host/refusal";
import { AMBUSH_DIFFICULTY } from "../../rules/battle/ambush";
import { SIDES, type BattleSide } from "../../rules/battle/declaration";
import { listedIn } from "../../services/battle/roster";
import { joinBattle, startBattle } from "../../services/battle/start-and-join";
import { ask } from "../shared/form-dialog";
import { figureViews, knownFigures, picked, picksOf, selectedTokens } from "../shared/token-choices";

type Sides = [Figure[], Figure[]];

interface Candidates {
  figures: Figure[];
  /** These start ticked, by default on their usual side. */
  isLikely: (figure: Figure) => boolean;
  sideFor?: (figure: Figure) => BattleSide;
}

type Mustered = { sides: Sides; ambush: BattleSide | null; difficulty: number };

function askForSides(
  { figures, isLikely, sideFor = usualSide }: Candidates,
  isStart: boolean,
  submit: (mustered: Mustered) => unknown,
): Promise<boolean> {
  const title = t(isStart ? "Battle.start" : "Board.join");
  const isLikelyOn = (side: BattleSide, figure: Figure): boolean => isLikely(figure) && sideFor(figure) === side;
  // Each list starts with its own side, so that whoever is ticked is in view.
  const rank = (side: BattleSide, figure: Figure): number =>
    2 * Number(sideFor(figure) !== side) + Number(!isLikely(figure));
  const listFor = (side: BattleSide): Figure[] => figures.toSorted((a, b) => rank(side, a) - rank(side, b));
  const lists: Sides = [listFor(0), listFor(1)];
  const likelyOn = (side: BattleSide): Record<string, boolean> =>
    picksOf(lists[side], (figure) => isLikelyOn(side, figure));
  return ask({
    title,
    confirm: title,
    fields: "battle/muster",
    width: 520,
    values: { band: likelyOn(0), foes: likelyOn(1), ambush: "none", difficulty: AMBUSH_DIFFICULTY },
    context: ({ band, foes }) => ({ isStart, band: figureViews(lists[0], band), foes: figureViews(lists[1], foes) }),
    submit: ({ band, foes, ambush, difficulty }) =>
      submit({
        sides: [picked(lists[0], band), picked(lists[1], foes)],
        ambush: SIDES.find((side) => String(side) === ambush) ?? null,
        difficulty,
      }),
  });
}

/** Asks who is on each side and whether one springs an ambush, and starts that battle. */
export const askToStart = (candidates: Candidates): Promise<boolean> => askForSides(candidates, true, startBattle);

const bySide = (figures: Figure[]): Sides => [
  figures.filter((figure) => usualSide(figure) === 0),
  figures.filter((figure) => usualSide(figure) === 1),
];

/** Starts at once from selected tokens of both sides, or from the tracker's encounter. Otherwise it asks. */
export const battleDialog = (): Promise<boolean> =>
  attempt(() => {
    requireGM();
    const selected: Figure[] = selectedTokens();
    const sides = bySide(selected);
    if (sides.every(({ length }) => length)) return startBattle({ sides });
    const { combat } = game;
    if (combat && listedIn(combat).length && !isBattle(combat)) return startBattle({ combat });
    const figures = knownFigures();
    if (!figures.length) refuse("nobodyToFight");
    const isInView = (figure: Figure): boolean => figure instanceof TokenDocument && !figure.hidden;
    const hasTokens = figures.some(isInView);
    const isLikely = (figure: Figure): boolean =>
      hasTokens ? isInView(figure) || selected.includes(figure) : !!actorOf(figure)?.hasPlayerOwner;
    return askToStart({ figures, isLikely });
  });

/** Selected tokens that are not in the battle join at once. Otherwise it asks. */
export function joinDialog(battle: Combat): Promise<unknown> {
  const listed = listedIn(battle).map(({ actor }) => actor);
  const newcomers = selectedTokens().filter(({ actor }) => !listed.some((one) => one === actor));
  if (newcomers.length) return joinBattle(battle, newcomers);
  const figures = knownFigures(listed);
  if (!figures.length) refuse("nobodyToFight");
  return askForSides({ figures, isLikely: () => false }, false, async ({ sides }) => {
    const both = sides[0].find((figure) => sides[1].includes(figure));
    if (both) refuse("bothSides", { name: both.name });
    for (const side of SIDES) if (sides[side].length) await joinBattle(battle, sides[side], side);
  });
}
