// Where a band meets the battle board: sending it in, and the card that ends a battle, with its spoils and award.
import { actorOf, type Figure } from "../../data/actor/appearance";
import { bandOf, type Band } from "../../data/actor/band";
import { remainsOf } from "../../data/combat/cleared";
import { usualSide } from "../../data/combat/flags";
import { BattleEndModel } from "../../data/message/battle-end";
import { counted } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { findActor } from "../../host/system";
import { canBeStripped } from "../../rules/battle/captives";
import type { BattleSide } from "../../rules/battle/declaration";
import { formBand, requireBand } from "../../services/band/band";
import { bandFighters, sendIntoBattle } from "../../services/band/battle";
import { isFoe, withoutFled } from "../../services/band/spoils";
import { currentBattle } from "../../services/battle/start-and-join";
import { inTurn } from "../../services/character/entries";
import { findEncounter, prizesLeft } from "../../services/encounters/prizes";
import { isActorOut, requireFigure } from "../../services/rolls/rolls";
import { openBoard } from "../battle/board";
import { endingLine, summaryView } from "../battle/ending-view";
import { askToStart } from "../battle/sides-dialog";
import type { Actions } from "../shared/actions";
import { registerCard } from "../shared/cards";
import { knownFigures, selectedTokens } from "../shared/token-choices";
import { awardDialog } from "./band-dialogs";
import { askForSpoils } from "./spoils-dialog";

/** Joins the battle being played, or starts one against the selected foes. With neither, it asks whom they fight. */
export async function intoBattle(band: Band): Promise<void> {
  const fighters = bandFighters(band);
  const isHostile = (figure: Figure): boolean => isFoe(actorOf(figure)) && usualSide(figure) === 1;
  const against = currentBattle() ? [] : selectedTokens().filter(isHostile);
  if (currentBattle() || against.length) {
    await sendIntoBattle(band, { against });
    return void (await openBoard());
  }
  const figures = [...fighters, ...knownFigures(fighters.map(requireFigure))];
  const isLikely = (figure: Figure): boolean =>
    fighters.includes(figure) ||
    (figure instanceof TokenDocument && !figure.hidden && isHostile(figure) && !isActorOut(requireFigure(figure)));
  const sideFor = (figure: Figure): BattleSide => (fighters.includes(figure) ? 0 : 1);
  await askToStart({ figures, isLikely, sideFor });
}

const strippedOn = ({ fighters }: BattleEndModel): BattleEndModel["fighters"] =>
  fighters.filter((one) => one.side === 1 && canBeStripped(one, fighters));

/** The fallen foes and the captives who are still in the world, or whose deletion the history remembers. */
const fallenOn = (card: BattleEndModel): Actor[] =>
  withoutFled(strippedOn(card).flatMap(({ uuid }) => findActor(uuid) ?? remainsOf(uuid) ?? []));

const bandOn = ({ fighters }: BattleEndModel): Band | null =>
  fighters.map(({ uuid, side }) => (side ? null : bandOf(findActor(uuid)))).find(Boolean) ?? null;

/** Which of the buttons this user is shown. */
const aftermathView = (card: BattleEndModel): { hasSpoils: boolean; hasAward: boolean } => ({
  hasSpoils: game.user.isGM && (strippedOn(card).length > 0 || !!card.encounter),
  hasAward: game.user.isGM && (!!bandOn(card) || !!card.encounter),
});

/** An award goes to a band, so Chosen who fought in none are formed into one. */
function formBandOf({ fighters }: BattleEndModel): Promise<Actor> {
  const actors = fighters.flatMap(({ uuid, side }) => (!side && findActor(uuid)) || []);
  const members = actors.filter(({ type, isToken }) => type === "chosen" && !isToken);
  return members.length ? formBand({ members }) : refuse("nobodyAwarded");
}

const AFTERMATH_ACTIONS: Actions<BattleEndModel> = {
  async spoils(card) {
    const fallen = fallenOn(card);
    const prizes = await prizesLeft(card);
    if (!fallen.length && !prizes.length) refuse(strippedOn(card).length ? "fallenGone" : "noSpoils");
    return askForSpoils(fallen, bandOn(card), { fought: card, prizes });
  },
  async award(card) {
    const encounter = await findEncounter(card.encounter);
    const band = requireBand(await inTurn(async () => bandOn(card) ?? formBandOf(card)));
    const { experience, passion } = encounter?.award ?? {};
    return awardDialog(band, { experience: experience || null, passion: passion || null });
  },
};

export function registerEndingCard(): void {
  registerCard(BattleEndModel, {
    template: "battle/ending",
    context: (card) => ({
      ...summaryView(card.fighters, game.user.isGM),
      ...aftermathView(card),
      rounds: card.rounds ? counted("Ending.rounds", card.rounds) : "",
    }),
    line: endingLine,
    actions: AFTERMATH_ACTIONS,
  });
}
