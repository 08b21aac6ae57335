// When a point can still be spent on a roll or a wound: once a round, and until a round ends or its owner rolls again.
import { combatsWith } from "../../data/combat/running-combats";
import { HISTORY_ID, stepOfCard, storedHistory, type StoredStep } from "../../data/history/journal";
import { CheckModel } from "../../data/message/check";
import { ROLES } from "../../rules/exchange/outcome";
import { wasJustResolved } from "../../rules/exchange/strike";
import type { Chance } from "./chance";

/** The kind of step that each use of a point makes. */
export const STEP_KINDS = { raise: "raiseRoll", soften: "softenWound" } as const;

/** These end the moment for everyone. */
const NEW_SCENES = ["startBattle", "startEncounter", "breakForAll", "passTime", "passDays"];
/** These end it for those in that fight, and for anyone who is in none. */
const ROUND_ENDS = ["resolveRound", "nextRound", "newRound", "endBattle", "endFight"];

/** The server stamps each document, so these times can be compared whoever made it. */
const createdAt = (document: ChatMessage | JournalEntryPage | undefined): number =>
  document?._stats.createdTime ?? Infinity;

const filedAt = ({ id }: StoredStep): number => createdAt(game.journal.get(HISTORY_ID)?.pages.get(id));

/** The place of the step that posted a card. A plain roll makes no step, and falls between those before and after it. */
export function placeOfCard(card: ChatMessage): number {
  const history = storedHistory();
  const step = stepOfCard(card.id);
  if (step) return history.isUndone(step) ? -1 : history.placeOf(step);
  return history.steps.findLastIndex((one) => filedAt(one) <= createdAt(card)) + 0.5;
}

/** The standing steps since a round last ended for this actor, with the place of that ending. */
function thisRoundOf(actor: Actor): { began: number; steps: StoredStep[] } {
  const history = storedHistory();
  const isFighting = combatsWith(actor).length > 0;
  const endsIt = ({ kind, actors, writes = [] }: StoredStep): boolean =>
    NEW_SCENES.includes(kind) ||
    (kind === "takeBreak" && actors.includes(actor.uuid ?? "")) ||
    (ROUND_ENDS.includes(kind) && (!isFighting || writes.some((mark) => mark.endsWith(` ${actor.uuid}`))));
  const began = history.steps.findLastIndex((step) => endsIt(step) && !history.isUndone(step));
  return { began, steps: history.steps.slice(began + 1).filter((step) => !history.isUndone(step)) };
}

const isOwnCheck = (system: unknown, { uuid }: Actor): boolean => {
  const { roll, who }: Partial<CheckModel> = Object(system);
  return !!roll && who?.uuid === uuid;
};

/** Whether this step threw dice for the actor. A round's blows were all rolled at once, however late they are shown. */
const rollsIn = ({ strikes = {}, cards = [] }: StoredStep, actor: Actor): boolean =>
  cards.some(({ system }) => isOwnCheck(system, actor)) ||
  Object.values(strikes).some(
    (strike) =>
      !strike.declared &&
      wasJustResolved(strike) &&
      ROLES.some((role) => strike[role].uuid === actor.uuid && strike[role].roll),
  );

function hasPlainRollSince(actor: Actor, card: ChatMessage, place: number): boolean {
  const latest = game.messages.contents.findLast(
    ({ system }) => system instanceof CheckModel && system.purpose === "trait" && isOwnCheck(system, actor),
  );
  if (!latest || latest === card) return false;
  return Number.isInteger(place) ? placeOfCard(latest) > place : createdAt(latest) >= createdAt(card);
}

/** Why it is too late for this chance, or null. */
export function whyTooLate(actor: Actor, card: ChatMessage, { place }: Chance): "roundPassed" | "rolledAgain" | null {
  const { began, steps } = thisRoundOf(actor);
  if (place === -1 || place < began) return "roundPassed";
  const hasRolled = steps.some((step) => storedHistory().placeOf(step) > place && rollsIn(step, actor));
  return hasRolled || hasPlainRollSince(actor, card, place) ? "rolledAgain" : null;
}

/** The steps of this round in which the actor spent a point on a card, and has not had it back. */
export const pointsSpent = (actor: Actor): StoredStep[] =>
  thisRoundOf(actor).steps.filter(
    ({ id, kind }) => Object.values<string>(STEP_KINDS).includes(kind) && actor.system.log[id]?.undone === false,
  );

/** Away from a fight there are no rounds, so there each roll and each wound can take one point. */
export const hasSpentThisRound = (actor: Actor, { isOfFight, isTaken }: Chance): boolean =>
  isTaken ||
  pointsSpent(actor).some(
    ({ strikes = {} }) =>
      combatsWith(actor).length > 0 || (isOfFight && Object.values(strikes).some(({ kind }) => kind !== "opposed")),
  );
