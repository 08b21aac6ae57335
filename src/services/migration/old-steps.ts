// Before format 3 a round, an award or a downtime was undone from its card. These build the history's steps for them.
import { declaredUpdates } from "../../data/combat/declared";
import { CLOCK_PATH, DECLARED_PATH, isBattle, type Declared } from "../../data/combat/flags";
import { isKeptByGM } from "../../data/history/card-state";
import type { StepCard, StoredStep } from "../../data/history/journal";
import { AwardCardModel, sharePart } from "../../data/message/award";
import { RoundModel } from "../../data/message/round";
import { actorsInPlay } from "../../host/actors-in-play";
import { findActor, SYSTEM_ID } from "../../host/system";
import { eventPath } from "../../rules/conditions/log";
import { STANCES } from "../../rules/exchange/attack";
import { isThrownAway } from "../../rules/exchange/landing";
import type { Strikes } from "../../rules/exchange/strike";
import { inPart, markOf, type Effect, type EffectKind } from "../../rules/history/effects";
import { range } from "../../rules/numbers";
import { valueAt } from "../../rules/plain-data";
import { awardWords } from "../band/awards";
import { linePath } from "../character/ledger";
import { markOnCard } from "../exchange/card";
import { stepWords, type Decision } from "../history/steps";

/** An effect that was written long ago, and so needs only what its undo reads. */
export function pastEffect(kind: EffectKind, uuid: string | null, path: string, from?: unknown, to?: unknown): Effect {
  return { kind, uuid: uuid ?? "", path, from, to };
}

/** The events that stand in an actor's own log under those of these keys that are there. */
export function pastEvents(actor: Actor | null, keys: string[]): Effect[] {
  return keys.flatMap((key) => {
    const event = actor?.system.log[key];
    const stands = event && !event.undone && !("isInherited" in event);
    return stands ? pastEffect("event", actor.uuid, eventPath(key), undefined, event) : [];
  });
}

export const cardsOf = <Model>(model: abstract new (...args: never[]) => Model): (Model & object)[] =>
  game.messages.contents.flatMap((card) => (card.system instanceof model && isKeptByGM(card) ? [card.system] : []));

/** The step of an old card, which takes the card's id. `system` is what the card is posted again with. */
export function stepOfOldCard(card: ChatMessage, kind: string, decision: Decision, system: object = {}): StoredStep {
  const { type, speaker, whisper, timestamp } = card.toObject();
  const [id, userId] = [card.id ?? "", card.author?.id ?? ""];
  const cards = [{ _id: id, type, speaker, whisper, system: { ...system, format: undefined } } as StepCard];
  return { id, order: 0, kind, userId, at: timestamp ?? 0, date: "", actors: [], isPublic: true, cards, ...decision };
}

export const pastThrows = (strikes: Strikes): Effect[] =>
  Object.values(strikes)
    .filter(isThrownAway)
    .flatMap(({ attacker: { uuid, missile } }) => [
      pastEffect("count", `${uuid}.Item.${missile}`, "system.thrown", 0, 1),
      pastEffect("field", `${uuid}.Item.${missile}`, "system.equipped", true, false),
    ]);

const UNUSED = { defended: false, defenses: [], guard: false };

function roundStep(played: RoundModel, battle: Combat): StoredStep {
  const { parent: card, currentStrikes: strikes } = played;
  const { declarations, before, ...round } = played.round;
  const isOfRound = (key: string): boolean => key.startsWith(`${card.id}-`) || key.startsWith(`round-${card.id}`);
  const events = actorsInPlay().flatMap((actor) => pastEvents(actor, Object.keys(actor.system.log).filter(isOfRound)));
  const actors = declarations.flatMap(({ combatant }) => battle.combatants.get(combatant)?.actor?.uuid ?? []);
  const stances = [...new Set([...actors, ...before.map(({ uuid }) => uuid)])].flatMap((uuid) => {
    const had = before.find((one) => one.uuid === uuid);
    return [
      ...STANCES.map((one) => pastEffect("stance", uuid, `statuses.${one}`, !!had?.stances.includes(one), false)),
      pastEffect("stance", uuid, "system.round", had?.round ?? UNUSED, UNUSED),
    ];
  });
  const listed = declarations.flatMap(({ combatant: id, ...declared }): [Combatant, Declared][] => {
    const combatant = battle.combatants.get(id);
    return combatant ? [[combatant, { ...declared, revision: 0, atAlly: null }]] : [];
  });
  const orders = declaredUpdates(listed).map((update) =>
    pastEffect("kept", `${battle.uuid}.Combatant.${update._id}`, DECLARED_PATH, valueAt(update, DECLARED_PATH)),
  );
  const { number } = round;
  const tracker = [
    pastEffect("field", battle.uuid, CLOCK_PATH, { round: number, step: "" }, { round: number + 1 }),
    pastEffect("field", battle.uuid, "round", number, number + 1),
  ];
  const decision = {
    summary: stepWords("resolveRound", { round: number }),
    actors,
    card: card.id ?? "",
    strikes,
    effects: [...events, ...pastThrows(strikes), ...stances, ...orders, ...tracker],
    reads: [markOf(battle.uuid ?? "", `flags.${SYSTEM_ID}.battle`)],
    writes: Object.keys(strikes).map((id) => markOnCard(card.id, id)),
  };
  return stepOfOldCard(card, "resolveRound", decision, { round });
}

/** A round's card kept its declarations in the clear. Its step has them now, or nothing can use them. */
export function withoutDeclarations(source: object): Record<string, unknown> {
  const declarations = valueAt(source, "system.round.declarations");
  const blanked = Array.isArray(declarations) ? declarations.map((one) => ({ ...one, json: "", isUsual: false })) : [];
  return blanked.length ? { "system.round.declarations": blanked } : {};
}

/** The rounds of running battles, back to any that the tracker ended without Resolve. Those before it were final. */
export function oldRoundSteps(): StoredStep[] {
  const standing = cardsOf(RoundModel).filter(({ round }) => round.declarations.length && !round.isUndone);
  return game.combats.filter(isBattle).flatMap((battle) => {
    const own = standing.filter(({ round }) => round.battle === battle.id);
    const wasPlayed = (number: number): boolean => own.some(({ round }) => round.number === number);
    return own
      .filter(({ round }) => range(round.number, battle.round - 1).every(wasPlayed))
      .map((played) => roundStep(played, battle));
  });
}

function awardStep(award: AwardCardModel): StoredStep {
  const { parent: card, band, shares } = award;
  const key = card.id ?? "";
  const effects = shares.flatMap(({ uuid }) => {
    const line = valueAt(findActor(uuid)?._source, linePath(key));
    return [
      ...inPart(sharePart(uuid, "experience"), line ? [pastEffect("field", uuid, linePath(key), undefined, line)] : []),
      ...inPart(sharePart(uuid, "passion"), pastEvents(findActor(uuid), [key])),
    ];
  });
  const experience = Math.max(0, ...shares.map((share) => share.experience));
  const summary = awardWords(band.name, { ...award.toObject(), experience });
  const actors = [band, ...shares].map(({ uuid }) => uuid);
  return stepOfOldCard(card, "awardBand", { summary, effects, actors }, award.toObject());
}

export const oldAwardSteps = (): StoredStep[] =>
  cardsOf(AwardCardModel).flatMap((award) => (award.undone ? [] : awardStep(award)));
