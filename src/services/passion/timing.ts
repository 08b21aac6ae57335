// When a point can still be spent on a roll or a wound: once a round, and until a round ends or its owner rolls again.
import { combatsWith } from "../../data/combat/running-combats";
import { HISTORY_ID, stepOfCard, storedHistory, type StoredStep } from "../../data/history/journal";
import { CheckModel } from "../../data/message/check";
import { GroupModel } from "../../data/message/group";
import { kindRules } from "../../rules/exchange/attack";
import { ROLES } from "../../rules/exchange/outcome";
import { wasJustResolved } from "../../rules/exchange/strike";
import type { Story } from "../../rules/story/story";
import type { Chance } from "./chance";

/** The kind of step that each use of a point makes. */
export const STEP_KINDS = { raise: "raiseRoll", soften: "softenWound" } as const;

/** After one of these it is too late for everyone. */
const NEW_SCENES = ["startBattle", "startEncounter", "breakForAll", "passTime", "passDays"];
/** After one of these it is too late for those in that fight, and for anyone who is in none. */
const ROUND_ENDS = ["resolveRound", "nextRound", "newRound"];
/** These begin a new round for what follows, but the last blows of the fight can still be softened. */
const FIGHT_ENDS = ["endBattle", "endFight"];

/** The server stamps each document, so these times can be compared whoever made it. */
const createdAt = (document: ChatMessage | JournalEntryPage | undefined): number =>
  document?._stats.createdTime ?? Infinity;

/** The place of something that made no step, between the steps before and after this time. */
export function placeAt(time: number): number {
  const pages = game.journal.get(HISTORY_ID)?.pages;
  return storedHistory().steps.findLastIndex(({ id }) => createdAt(pages?.get(id)) <= time) + 0.5;
}

/** The place of the step that posted a card, or of a plain roll, which makes none. */
export function placeOfCard(card: ChatMessage): number {
  const [history, step] = [storedHistory(), stepOfCard(card.id)];
  if (!step) return placeAt(createdAt(card));
  return history.isUndone(step) ? -1 : history.placeOf(step);
}

/** The place of the latest standing step that passes this test, or -1. */
export function placeOfLatest(test: (step: StoredStep, place: number) => unknown): number {
  const history = storedHistory();
  return history.steps.findLastIndex((step, place) => test(step, place) && !history.isUndone(step));
}

/** The place of the step at which a round last ended for this actor. */
function roundBegan(actor: Actor): number {
  const isFighting = combatsWith(actor).length > 0;
  return placeOfLatest(
    ({ kind, actors, writes = [] }) =>
      NEW_SCENES.includes(kind) ||
      (kind === "takeBreak" && actors.includes(actor.uuid ?? "")) ||
      (ROUND_ENDS.includes(kind) && (!isFighting || writes.some((mark) => mark.endsWith(` ${actor.uuid}`)))),
  );
}

/** The keys of the rolls that a step put on the card of a Story Element or a contest. */
export function storyRollsIn({ cards = [], effects }: StoredStep): string[] {
  const { rolls = {} }: Partial<Story> = cards[0]?.type === "story" ? Object(cards[0].system) : {};
  return [...Object.keys(rolls), ...effects.flatMap(({ path }) => /^system\.rolls\.([^.]+)$/.exec(path)?.[1] ?? [])];
}

function rollsInStory(step: StoredStep, { uuid }: Actor): boolean {
  const keys = storyRollsIn(step);
  const opening = keys.length ? stepOfCard(step.card ?? step.cards?.[0]?._id) : undefined;
  const { entries }: Partial<Story> = Object(opening?.cards?.[0]?.system);
  return keys.some((key) => entries?.[key.split("-")[0]!]?.uuid === uuid);
}

function isOwnCheck(system: unknown, { uuid }: Actor): boolean {
  const { roll, who }: Partial<CheckModel> = Object(system);
  return !!roll && who?.uuid === uuid;
}

/** Whether this step threw dice for the actor. A round's blows were all rolled at once, however late they are shown. */
function rollsIn(step: StoredStep, actor: Actor): boolean {
  const { strikes = {}, cards = [] } = step;
  const fallen = Object.values(strikes).filter((strike) => !strike.declared && wasJustResolved(strike));
  return (
    fallen.some((strike) => ROLES.some((role) => strike[role].uuid === actor.uuid && strike[role].roll)) ||
    cards.some(({ system }) => isOwnCheck(system, actor)) ||
    rollsInStory(step, actor)
  );
}

/** Whether this is a roll of the actor's that made no step. */
const isPlainRoll = ({ system }: ChatMessage, actor: Actor): boolean =>
  system instanceof GroupModel
    ? Object.values(system.entries).some(({ uuid, roll }) => roll && uuid === actor.uuid)
    : system instanceof CheckModel && system.purpose === "trait" && isOwnCheck(system, actor);

function hasPlainRollSince(actor: Actor, card: ChatMessage, place: number): boolean {
  const latest = game.messages.contents.findLast((one) => isPlainRoll(one, actor));
  if (!latest || latest === card) return false;
  return Number.isInteger(place) ? placeOfCard(latest) > place : createdAt(latest) >= createdAt(card);
}

/** Why it is too late for this chance, or null. A plain roll does not count against a request that `wasSent` before it. */
export function whyTooLate(
  actor: Actor,
  card: ChatMessage,
  { place }: Chance,
  wasSent = false,
): "roundPassed" | "rolledAgain" | null {
  if (place === -1 || place < roundBegan(actor)) return "roundPassed";
  const hasRolled = placeOfLatest((step, at) => at > place && rollsIn(step, actor)) >= 0;
  return hasRolled || (!wasSent && hasPlainRollSince(actor, card, place)) ? "rolledAgain" : null;
}

/** The steps after this place in which the actor spent a point on a card, and has not had it back. */
export const pointsSpent = (actor: Actor, since: number = roundBegan(actor)): StoredStep[] =>
  storedHistory()
    .steps.slice(since + 1)
    .filter(
      ({ id, kind }) => Object.values<string>(STEP_KINDS).includes(kind) && actor.system.log[id]?.undone === false,
    );

/** Away from a fight there are no rounds, so there each roll or wound can take one point. */
export function hasSpentThisRound(actor: Actor, card: ChatMessage, { isOfFight, isTaken, place }: Chance): boolean {
  const isFighting = combatsWith(actor).length > 0;
  const fightEnded = isFighting ? -1 : placeOfLatest(({ kind }, at) => at < place && FIGHT_ENDS.includes(kind));
  const isOnBlow = ({ strikes = {} }: StoredStep): boolean =>
    Object.values(strikes).some(({ kind }) => !kindRules(kind).isContest);
  const spent = pointsSpent(actor, Math.max(roundBegan(actor), fightEnded));
  const isOnThis = (step: StoredStep): boolean => step.card === card.id && storedHistory().placeOf(step) > place;
  return !!isTaken || spent.some((step) => isFighting || isOnThis(step) || (isOfFight && isOnBlow(step)));
}
