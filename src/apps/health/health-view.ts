// An actor's wounds, stances and log, as its sheet shows them.
import type { LogEvent } from "../../data/actor/character";
import { setting } from "../../data/settings";
import { storedText, t } from "../../host/i18n";
import { STANCES } from "../../rules/exchange/attack";
import { stateOf } from "../../rules/exchange/fighter";
import { capacity, KILLED, marksAt, woundFor, WOUNDS, woundsToFill, type Wound } from "../../rules/health/wounds";
import { inOrder } from "../../rules/log";
import { range } from "../../rules/numbers";
import { whyNoRespite } from "../../services/battle/breaks";
import { whyCannotTakeStance } from "../../services/battle/stances";
import { whyCannotAward, whyCannotEndure, whyCannotSpend } from "../../services/health/passion";
import { isOwnersToUndo } from "../../services/health/wounds";
import { placeMarks } from "./box-places";

const LOG_LINES = 12;
/** The kinds of event that are only bookkeeping, and are not listed on the sheet. */
const UNLISTED = ["round", "break", "track", "days", "dawn", "start"];

interface BoxView {
  number: number;
  /** The id of the wound that marks it. */
  mark: string | undefined;
  /** The box is drawn joined to the one before, because it takes several wounds to fill one. */
  joined: boolean;
}

interface WoundRowView {
  wound: Wound;
  label: string;
  /** The Final Damage that a click on an empty box deals. */
  damage: number;
  boxes: BoxView[];
  /** One entry for each box that an attuned artifact takes up. */
  blocked: number[];
}

interface LogLineView {
  id: string;
  note: string;
  text: string;
  canUndo: boolean;
}

export interface StanceView {
  key: string;
  on: boolean;
  whyNot: string | null;
}

export interface HealthView {
  track: WoundRowView[];
  /** What the actor now is: in words, and as the key that colours them. */
  state: string;
  stateKey: string;
  penalty: number;
  /** Why the wounds' penalty is lifted, if it is. */
  ignoring: string | false;
  /** The GM's choice between dying and dead, while there is one to make. */
  troop: string | null;
  fate: { dead: boolean } | false;
  /** Whether each Passion Point is still held. */
  pips: boolean[];
  whyNot: Record<"spend" | "award" | "will" | "respite", string | null>;
  stances: StanceView[];
  /** The latest first. */
  log: LogLineView[];
}

function trackView(actor: Actor): WoundRowView[] {
  const { health, committed } = actor.system;
  return WOUNDS.map((wound, level) => {
    const ids = marksAt(health.marks, level).map(({ id }) => id);
    const perBox = woundsToFill(health.track, level);
    // A row keeps its marks when a setting takes some of its boxes away.
    const size = Math.max(capacity(health.track, level), ids.length);
    const boxes = placeMarks(actor, wound, ids, size).map((mark, index) => ({
      number: index + 1,
      mark,
      joined: index % perBox > 0,
    }));
    return {
      wound,
      label: t(`Outcome.${wound}`),
      damage: level * 2 + 1,
      boxes,
      blocked: level ? [] : range(1, committed.health),
    };
  });
}

/** The damage of a blow, which has a `revision`, would give its striker's figures away to a player. */
function eventWord(kind: LogEvent["kind"], amount: number, revision: number): string {
  if (kind === "death" && amount) return "reprieve";
  const hidesDamage = !!revision && !game.user.isGM && !setting("openOdds");
  if (hidesDamage && kind === "wound") return "woundByBlow";
  return hidesDamage && kind === "defeat" ? "defeatByBlow" : kind;
}

function logView({ system }: Actor): LogLineView[] {
  const events = inOrder(system.log).filter(([, { kind, undone }]) => !undone && !UNLISTED.includes(kind));
  return events
    .slice(-LOG_LINES)
    .reverse()
    .map(([id, { kind, amount, note, revision, condition }]) => ({
      id,
      note,
      text: storedText(`Event.${eventWord(kind, amount, revision)}`, {
        amount,
        condition: condition?.name ?? "",
        wound: t(`Outcome.${woundFor({ finalDamage: amount }) ?? "none"}`),
      }),
      // While its card exists, a wound is undone on the card, so that the card never shows a wound that is gone.
      canUndo: !(revision && game.messages.has(id.split("-")[0]!)) && (game.user.isGM || isOwnersToUndo(kind)),
    }));
}

export const stanceViews = (actor: Actor): StanceView[] =>
  STANCES.map((key) => ({ key, on: actor.statuses.has(key), whyNot: whyCannotTakeStance(actor, key) }));

/** How many of a troop are left, or null for anyone else. */
export const troopWords = ({ troop, fallen }: { troop: number; fallen: number }): string | null =>
  troop > 1 ? t("Health.troopLeft", { left: troop - fallen, count: troop }) : null;

export function healthView(actor: Actor): HealthView {
  const { health, passionPoints } = actor.system;
  const { dead, condition, rawPenalty, penalty, marks } = health;
  const state = stateOf({ health, isMarkedDead: actor.statuses.has("dead") });
  return {
    track: trackView(actor),
    state: t(state ? `Outcome.${state}` : "Health.unhurt"),
    stateKey: state ?? "none",
    troop: troopWords(health),
    penalty,
    ignoring: rawPenalty !== penalty && t(health.passionAt === null ? "Health.byWill" : "Health.byPassion"),
    fate: game.user.isGM && condition === "nearDeath" && !marksAt(marks, KILLED).length && { dead },
    pips: range(1, passionPoints.max).map((pip) => pip <= passionPoints.value),
    whyNot: {
      spend: whyCannotSpend(actor),
      award: whyCannotAward(actor),
      will: whyCannotEndure(actor),
      respite: whyNoRespite(actor),
    },
    stances: stanceViews(actor),
    log: logView(actor),
  };
}
