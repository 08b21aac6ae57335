// All that happened in a round, as far as this user may know it. Each event is brief, and builds its row only if asked.
import { shownOnCard } from "../../data/actor/appearance";
import type { RoundModel } from "../../data/message/round";
import { t } from "../../host/i18n";
import { findActor } from "../../host/system";
import { WEIGHTS, type Foldable } from "../../rules/battle/folding";
import type { Appearance } from "../../rules/exchange/fighter";
import { outcomeOf } from "../../rules/exchange/outcome";
import { strikeKey } from "../../rules/exchange/referee";
import { asItStands } from "../../rules/exchange/resolve";
import { awaitsAnswer, type StrikeData } from "../../rules/exchange/strike";
import type { StrikeInPlay } from "../../rules/exchange/transitions";
import { WOUNDS } from "../../rules/health/wounds";
import { inOrder } from "../../rules/log";
import { untoldNote } from "../../services/battle/notes";
import { refereeOf } from "../../services/exchange/fighters";
import { harmViews, type HarmView } from "../conditions/harm-card";
import { woundView } from "../exchange/result-view";
import { rowView } from "../exchange/row-view";
import { strikeView, withKnownNames, type StrikeView } from "../exchange/strike-view";
import { rollViewOf, type RollView } from "../rolls/roll-view";

interface OtherView {
  line: string;
  uuid: string;
  /** The line has a note that only the GM is shown. */
  isUntold: boolean;
}

/** An event's own row. One of these is set. */
export interface EventView {
  blow?: StrikeView;
  harms?: [HarmView];
  other?: OtherView;
}

interface Happening {
  kind: "blow" | "deed" | "harm";
  /** What came of it in a word, and the `data-wound` that colours that word. */
  word: string;
  tone: string;
  /** Who did it, and to whom. A condition's harm has only its victim. */
  from?: Appearance;
  to?: Appearance;
  /** The Instinct result at which it happened. */
  moment?: number;
  /** The words of its row, by which the row's height is judged. */
  text: string;
  waitsForUser?: boolean;
  isOverruled?: boolean;
  dice?(): RollView[];
  draw(): EventView;
}

export interface RoundEvent extends Happening, Foldable {
  /** Whose it is: their name without its number, and whether they are of the war band. */
  doer: string;
  isOfBand: boolean;
  /** It wounded one of the Chosen. */
  woundsChosen: boolean;
}

/** The tones of a wound, from the lightest. */
const WOUND_TONES = [...WOUNDS, "defeated", "killed"] as string[];

/** 0 for anything but a wound. */
export const gravityOf = ({ tone }: Pick<Happening, "tone">): number => WOUND_TONES.indexOf(tone) + 1;

/** The notes that a blow has without anyone overruling it. */
const PLAIN_NOTES = ["clashAlone", "defendedAlready", "moduleCancelled"];

/** A hidden foe is heard of only when it strikes someone in sight. */
export const isPublicBlow = ({ attacker, target, state }: StrikeData): boolean =>
  !attacker.hidden || (!target.hidden && state !== "felled" && state !== "needless");

function blowEvent(card: ChatMessage, id: string, stored: StrikeInPlay): Happening {
  const strike = withKnownNames(asItStands(stored.strike, stored.referee));
  const outcome = strike.state === "resolved" ? outcomeOf(strike) : undefined;
  const wound = outcome && woundView({ ...stored, strike }, outcome);
  const { result, tone } = rowView(strike, wound);
  const { from, to } = outcome ?? { from: strike.attacker, to: strike.target };
  const mustAnswer = awaitsAnswer(strike) && !!findActor(strike.target.uuid)?.isOwner;
  return {
    kind: "blow",
    ...(wound?.isVoid ? { word: t("Round.takenBack"), tone: "unsettled" } : { word: result, tone }),
    from,
    to,
    moment: strike.declared?.moment,
    text: `${from.name} → ${to.name}`,
    waitsForUser: mustAnswer || (game.user.isGM && !!wound?.awaitsApply),
    isOverruled: strike.notes.some(({ key }) => !PLAIN_NOTES.includes(key)),
    dice: () => (outcome ? [from, to].flatMap((side) => rollViewOf(side, side.roll) ?? []) : []),
    draw: () => ({
      // A weapon's name may say who wields it.
      blow: { ...strikeView(card, id, stored, true), ...(strike.attacker.hidden && !game.user.isGM && { means: "" }) },
    }),
  };
}

function blowEvents({ parent: card, strikes }: RoundModel): Happening[] {
  const referee = refereeOf(card.id);
  return inOrder(strikes)
    .filter(([, strike]) => game.user.isGM || isPublicBlow(strike))
    .map(([id, strike]) => blowEvent(card, id, { strike, key: strikeKey(card.id, id), referee }));
}

const harmEvent = (harm: HarmView): Happening => ({
  kind: "harm",
  ...(harm.isVoid ? { word: t("Round.takenBack"), tone: "unsettled" } : { word: harm.result, tone: harm.tone }),
  to: harm,
  text: `${harm.condition} → ${harm.name} ↺`,
  waitsForUser: harm.canApply && harm.tone === "unsettled",
  draw: () => ({ harms: [harm] }),
});

/** A hidden foe's Other is heard of only once the GM publishes its note. */
export const otherEvents = ({ round, parent }: RoundModel, isGM: boolean): Happening[] =>
  round.others
    .filter(({ hidden, note, combatant }) => isGM || !hidden || (note && combatant))
    .map((other) => {
      const untold = isGM ? untoldNote(parent.id, other) : "";
      const [from, note] = [isGM ? shownOnCard(other) : other, other.note || untold];
      const text = t(note ? "Round.other" : "Round.otherUnsaid", { name: from.name, note });
      const draw = (): EventView => ({ other: { line: text, uuid: from.uuid, isUntold: !!untold } });
      return { kind: "deed", word: t("Action.other"), tone: "unsettled", from, text, draw };
    });

/** The actor of one of the Chosen. One whom no player owns may be in disguise, so only the GM's card singles it out. */
function chosenBehind(who: Appearance | undefined): Actor | null {
  const actor = findActor(who?.uuid);
  return actor?.type === "chosen" && (game.user.isGM || actor.hasPlayerOwner) ? actor : null;
}

/** The Chosen's wounds come first, then what they did, and then the wounds of the rest. A player's own lead the others. */
function weightOfEvent(event: Happening, victim: Actor | null): number {
  if (event.waitsForUser) return WEIGHTS.pinned;
  const share = gravityOf(event) / (WOUND_TONES.length + 1);
  const own = (actor: Actor): number => Number(!game.user.isGM && actor.isOwner);
  if (victim) return WEIGHTS.notable + own(victim) + share;
  const doer = chosenBehind(event.from);
  return doer ? WEIGHTS.likeFold + 1 + own(doer) + share : share;
}

/** Likeness goes by the name on the card alone, so a fold says nothing of who is behind a disguise or out of sight. */
const withoutNumber = (name: string): string => name.replace(/\s+(\d+|\(\d+\))(?=$|\s+\()/, "");

function weighed(event: Happening): RoundEvent {
  const { kind, from, to } = event;
  const { name, uuid } = (from ?? to)!;
  const [doer, isOfBand] = [withoutNumber(name), !!findActor(uuid)?.hasPlayerOwner];
  const victim = gravityOf(event) ? chosenBehind(to) : null;
  const wider = kind === "harm" ? kind : `${kind} ${isOfBand}`;
  const likeness = kind === "harm" ? kind : `${wider} ${doer}`;
  return { ...event, doer, isOfBand, woundsChosen: !!victim, wider, likeness, weight: weightOfEvent(event, victim) };
}

/** In the order that they happened. */
export const roundEvents = (played: RoundModel): RoundEvent[] =>
  [...blowEvents(played), ...harmViews(played.round.harms).map(harmEvent), ...otherEvents(played, game.user.isGM)].map(
    weighed,
  );
