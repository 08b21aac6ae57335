// Before format 3 a request waited for the GM as a chat message. These give it today's command and payload.
import { clockOf } from "../../data/combat/flags";
import { isKeptByGM } from "../../data/history/card-state";
import type { StoredStep } from "../../data/history/journal";
import { findArtifact } from "../../data/item/artifact";
import type { OldRequestModel } from "../../data/message/old-request";
import { cardIdFor, type WaitingRequest } from "../../host/commands/stored-requests";
import type { Audience } from "../../host/generation";
import { t } from "../../host/i18n";
import { findActor, findItem } from "../../host/system";
import { ATTACK_OPTIONS } from "../../rules/exchange/attack";
import type { StrikeData } from "../../rules/exchange/strike";
import { STEPS } from "../../rules/exchange/transitions";
import { nextOrder } from "../../rules/log";
import type { Source } from "../../rules/plain-data";
import type { RollChoices } from "../../rules/rolls/plan";
import type { CardRoll } from "../../rules/rolls/rolls";
import { quantityOf } from "../band/goods";
import { findExchange, sideWords } from "../exchange/card";
import { ownsAll } from "../history/permissions";
import { pastEffect, pastThrows, stepOfOldCard } from "./old-steps";

/** The fields of old payloads that are read here. Each command had only some of them. */
interface OldPayload {
  uuid: string;
  id: string;
  card: string;
  patient: string;
  combat: string;
  round?: number;
  from: string | null;
  to: string;
  roll: CardRoll;
  wasAlone?: boolean;
  forNpcs?: boolean;
  /** A step on a strike had `details` in format 2, and `payload` in format 1. */
  details?: unknown;
  payload?: unknown;
  parts: { attacker: string }[];
  moments?: { order: number; stances: Record<string, boolean> }[];
}

/** Gives what differs in today's request, or null if there is nothing left to ask for. */
type Conversion = (old: OldPayload, id: string) => Partial<WaitingRequest> | null;

/** Format 1 sent whole rolls and no choices. */
const choicesBehind = (roll: CardRoll | null): RollChoices => ({
  modifier: roll?.terms.find(({ source }) => source === "free")?.value,
});

const withChoices = (old: Pick<OldPayload, "roll">): Source => ({
  trait: old.roll?.trait,
  choices: choicesBehind(old.roll),
  ...old,
});

function replyDetails({ reply: { attacker }, thrown }: { reply: StrikeData; thrown: string }): Source {
  const { roll } = attacker;
  const ticked = ATTACK_OPTIONS.map((option) => [option, roll?.terms.some(({ source }) => source === option)]);
  const choices = { ...choicesBehind(roll), ...Object.fromEntries(ticked), weaponId: thrown || undefined };
  return { choices };
}

const FORMAT_1_DETAILS: Record<string, (payload: never) => object> = {
  defend: withChoices,
  oppose: (roll: CardRoll) => withChoices({ roll }),
  accept: replyDetails,
};

const strikeConversion =
  (name: string): Conversion =>
  ({ payload, details = FORMAT_1_DETAILS[name]?.(payload as never) ?? payload, ...old }) => ({
    action: name === "undo" ? "undoStrike" : name,
    payload: { ...old, details },
  });

const seenBy = (uuid: string): number => nextOrder(findActor(uuid)?.system.log ?? {}) - 1;

/** Its `id` was the key of the event that it would write. */
const onLog: Conversion = (old) =>
  findActor(old.uuid)?.system.log[old.id] ? null : { payload: { ...withChoices(old), seen: seenBy(old.uuid) } };

const onProject: Conversion = (old, id) => {
  const { log = {}, revision } = findArtifact(old.uuid) ?? {};
  const isDone = Object.values(log).some(({ step, undoneBy }) => step === id || undoneBy === id);
  return isDone ? null : { payload: { ...old, revision } };
};

const each = (names: string[], conversion: Conversion): Record<string, Conversion> =>
  Object.fromEntries(names.map((name) => [name, conversion]));

/** Any command that is not listed has the same name and payload today. */
const CONVERSIONS: Record<string, Conversion> = {
  ...Object.fromEntries(Object.keys(STEPS).map((name) => [name, strikeConversion(name)])),
  ...each(["spendPassion", "awardPassion", "rollWill", "shakeOff"], onLog),
  ...each(["work", "undoWork", "adjustWork", "restartWork", "advanceClock"], onProject),
  ...each(["cancelExchange", "answerForNpcs"], ({ card }) => ({ payload: card })),
  // These never waited for an absent GM. One is here only if a tab was closed in the middle of it.
  ...each(["migrate", "nextRound", "passTime", "takeBreak", "woundWithCard"], () => null),
  ...each(["undoRound", "undoAward", "undoTime"], () => null),
  attack: (old) => ({ payload: { ...old, moments: old.moments?.map(({ order }) => order) ?? [] } }),
  settle: ({ card, forNpcs }) =>
    forNpcs ? { action: "answerForNpcs", payload: card } : { payload: card, user: game.user },
  groupRoll: (old) => ({ payload: withChoices(old) }),
  healingRoll: (old) => ({ payload: { ...withChoices(old), seen: seenBy(old.patient) } }),
  moveItems: (old) => (old.wasAlone ? null : { payload: { ...old, isSpoils: old.from === null } }),
  giveArtifact: ({ uuid, to }) => ({
    action: "moveItems",
    payload: { to, lots: [{ uuid, count: quantityOf(findItem(uuid)!) }] },
  }),
  pause({ combat: id, round }) {
    const combat = game.combats.get(id);
    const to = round ?? combat?.round ?? 0;
    return combat
      ? { action: "nextRound", payload: { combat: id, from: to - 1, to, seen: clockOf(combat).step } }
      : null;
  },
};

/** An old payload held its dice, and somewhere beside them whom their roll mode let see them. They are thrown anew. */
function audienceIn(json: string): Audience | undefined {
  let audience: Audience | undefined;
  JSON.parse(json, (_key, value) => {
    if (value?.whisper?.length) audience ??= { whisper: value.whisper, blind: !!value.blind };
    return value;
  });
  return audience;
}

/** Null if it was carried out already, as a GM's card for it shows, or if it cannot be read. */
export function convertedRequest(old: OldRequestModel, order: number): WaitingRequest | null {
  const { action, subject, parent } = old;
  const [id, user] = [parent.id ?? "", parent.author];
  const card = game.messages.get(cardIdFor(id));
  if (!user || (card && isKeptByGM(card) && card.type !== "round")) return null;
  try {
    const payload = JSON.parse(old.payload);
    const changes = Object.hasOwn(CONVERSIONS, action) ? CONVERSIONS[action]!(payload, id) : {};
    return changes && { id, action, subject, payload, order, user, audience: audienceIn(old.payload), ...changes };
  } catch {
    return null;
  }
}

/** The step of an attack that was posted with no GM online. It tells the GM's tab that its weapon has been thrown. */
export function oldStandInSteps(old: OldRequestModel): StoredStep[] {
  const { user } = convertedRequest(old, 0) ?? {};
  const exchange = findExchange(cardIdFor(old.parent.id ?? ""));
  if (old.action !== "attack" || !exchange || exchange.parent.author !== user) return [];
  const { parent: card, currentStrikes: strikes } = exchange;
  const { parts, moments = [] }: OldPayload = JSON.parse(old.payload);
  const stances = moments.flatMap((moment, index) =>
    ["engaged", "berserk", "dodging"].map((stance) =>
      pastEffect("stance", parts?.[index]?.attacker ?? "", `statuses.${stance}`, !!moment.stances?.[stance]),
    ),
  );
  const decision = {
    summary: t("History.Strike.standIn", sideWords(strikes)),
    actors: Object.values(strikes).map(({ attacker }) => attacker.uuid),
    // Its author could have written anything on the card.
    effects: [...pastThrows(strikes), ...stances].filter((effect) => ownsAll(user, [effect])),
    isPublic: false,
  };
  return [stepOfOldCard(card, "standIn", decision, { strikes })];
}
