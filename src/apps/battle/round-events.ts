// All that happened in a round, as far as this user may know it. Each event is brief, and builds its row only if asked.
import { shownOnCard } from "../../data/actor/appearance";
import type { RoundData, RoundModel } from "../../data/message/round";
import { t } from "../../host/i18n";
import { findActor } from "../../host/system";
import { withoutNumber } from "../../rules/battle/board-layout";
import { WEIGHTS, type Foldable } from "../../rules/battle/folding";
import { deedKey, triedBy, type Deed } from "../../rules/battle/deeds";
import type { Appearance } from "../../rules/exchange/fighter";
import { outcomeOf } from "../../rules/exchange/outcome";
import { strikeKey } from "../../rules/exchange/referee";
import { asItStands } from "../../rules/exchange/resolve";
import { awaitsAnswer, isUnstruck, type StrikeData } from "../../rules/exchange/strike";
import type { StrikeInPlay } from "../../rules/exchange/transitions";
import { WOUNDS } from "../../rules/health/wounds";
import { inOrder } from "../../rules/log";
import { untoldNote } from "../../services/battle/notes";
import { refereeOf } from "../../services/exchange/fighters";
import { harmViews, type HarmView } from "../conditions/harm-card";
import { woundView } from "../exchange/result-view";
import { guardWords, rowView } from "../exchange/row-view";
import { strikeView, withKnownNames, type StrikeView } from "../exchange/strike-view";
import { offersByLine, type OffersView } from "../passion/offers";
import { rollViewOf, type RollView } from "../rolls/roll-view";
import { deedAsKnown, deedView, type DeedView } from "./deed-view";

interface OtherView {
  line: string;
  uuid: string;
  /** The line has a note that only the GM is shown. */
  isUntold: boolean;
}

/** An event's own row. One of these is set. */
export interface EventView {
  blow?: StrikeView & { replays: boolean };
  deed?: DeedView & { passion?: OffersView };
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
  /** Its place among the blows and deeds, and the Instinct result at which it happened. */
  order: number;
  moment?: number;
  /** The words of its row, line by line, by which the row's height is judged. A wide row has no badge beside them. */
  text: string[];
  isWide?: boolean;
  /** The players must see it to answer it, or chose it. */
  isNotable?: boolean;
  waitsForUser?: boolean;
  isOverruled?: boolean;
  /** The Passion Points that this user is offered beneath its row. */
  offered?: OffersView;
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

/** Conditions do their harm after every blow, and before those who ran are gone. */
const AFTER_BLOWS = Number.MAX_SAFE_INTEGER - 1;

/** The tones of a wound, from the lightest. */
const WOUND_TONES = [...WOUNDS, "defeated", "killed"] as string[];

/** 0 for anything but a wound. */
export const gravityOf = ({ tone }: Pick<Happening, "tone">): number => WOUND_TONES.indexOf(tone) + 1;

export const gravestFirst = <One extends Happening>(events: One[]): One[] =>
  events.toSorted((a, b) => gravityOf(b) - gravityOf(a));

/** The notes that a blow has without anyone overruling it. */
const PLAIN_NOTES = ["clashAlone", "defendedAlready", "moduleCancelled", "guarded"];

/** A hidden foe is heard of only when it strikes someone in sight. */
export const isPublicBlow = (strike: StrikeData): boolean =>
  !strike.attacker.hidden || (!strike.target.hidden && !isUnstruck(strike));

/** The actor of one of the Chosen. One whom no player owns may be in disguise, so only the GM's card singles it out. */
function chosenBehind(who: Appearance | undefined): Actor | null {
  const actor = findActor(who?.uuid);
  return actor?.type === "chosen" && (game.user.isGM || actor.hasPlayerOwner) ? actor : null;
}

const inView = (passion?: OffersView): OffersView | undefined => (passion?.isTucked ? undefined : passion);

function blowEvent(
  card: ChatMessage,
  id: string,
  stored: StrikeInPlay,
  replays: boolean,
  passion?: OffersView,
): Happening {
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
    order: strike.order,
    moment: strike.declared?.moment,
    text: [`${from.name} → ${to.name}`, guardWords(strike)],
    isNotable: !!guardWords(strike) && !!chosenBehind(to),
    waitsForUser: mustAnswer || (game.user.isGM && !!wound?.awaitsApply),
    isOverruled: strike.notes.some(({ key }) => !PLAIN_NOTES.includes(key)),
    offered: inView(passion),
    dice: () => (outcome ? [from, to].flatMap((side) => rollViewOf(side, side.roll) ?? []) : []),
    draw: () => ({
      // A weapon's name may say who wields it.
      blow: {
        ...strikeView(card, id, stored, true, passion),
        replays,
        ...(strike.attacker.hidden && !game.user.isGM && { means: "" }),
      },
    }),
  };
}

function blowEvents({ parent: card, strikes, replays }: RoundModel, offers: Map<string, OffersView>): Happening[] {
  const referee = refereeOf(card.id);
  return inOrder(strikes)
    .filter(([, strike]) => game.user.isGM || isPublicBlow(strike))
    .map(([id, strike]) =>
      blowEvent(card, id, { strike, key: strikeKey(card.id, id), referee }, replays, offers.get(id)),
    );
}

const harmEvent = (harm: HarmView): Happening => ({
  kind: "harm",
  ...(harm.isVoid ? { word: t("Round.takenBack"), tone: "unsettled" } : { word: harm.result, tone: harm.tone }),
  to: harm,
  order: AFTER_BLOWS,
  text: [`${harm.condition} → ${harm.name} ↺`],
  waitsForUser: harm.canApply && harm.tone === "unsettled",
  draw: () => ({ harms: [harm] }),
});

/** A hidden foe's deeds are not heard of. */
export const knownDeeds = ({ deeds }: RoundModel, isGM: boolean): Deed[] =>
  deeds.filter(({ who }) => isGM || !who.hidden).map((deed) => deedAsKnown(deed, isGM));

/** The trait that an NPC's Other rolled is sealed, and reaches the players with its note. */
function withToldTrait(deed: Deed, { round, deeds }: RoundModel): Deed {
  const { who, roll, order } = deed;
  if (!roll || roll.trait) return deed;
  const place = triedBy(deeds, who.uuid).findIndex((one) => one.order === order);
  return { ...deed, roll: { ...roll, trait: round.others.find(({ uuid }) => uuid === who.uuid)?.traits[place] ?? "" } };
}

function deedEvent(deed: Deed, played: RoundModel, passion?: OffersView): Happening {
  const { round } = played;
  const { kind, who: from, order, moment } = deed;
  const isUnsaid = ({ uuid, combatant, note }: RoundData["others"][number]): boolean =>
    uuid === from.uuid && !!combatant && !note;
  const view = deedView(
    withToldTrait(deed, played),
    kind === "tried" && !game.user.isGM && round.others.some(isUnsaid),
  );
  return {
    kind: "deed",
    word: view.word,
    tone: view.tone,
    from,
    order: kind === "fled" ? AFTER_BLOWS + 1 : order,
    moment: moment ?? undefined,
    text: [`${view.name}: ${view.what} → ${view.targets}`, view.against],
    isNotable: kind === "readied",
    dice: () => (view.roll ? [view.roll] : []),
    offered: inView(passion),
    draw: () => ({ deed: { ...view, passion } }),
  };
}

/** A hidden foe's Other is heard of only once the GM publishes its note. One that rolls is told just before its roll. */
export const otherEvents = ({ round, parent, deeds }: RoundModel, isGM: boolean): Happening[] =>
  round.others
    .filter(({ hidden, note, combatant }) => isGM || !hidden || (note && combatant))
    .map((other) => {
      const untold = isGM ? untoldNote(parent.id, other) : "";
      const [from, note] = [isGM ? shownOnCard(other) : other, other.note || untold];
      const line = t(note ? "Round.other" : "Round.otherUnsaid", { name: from.name, note });
      const tried = deeds.find(({ kind, who }) => kind === "tried" && who.uuid === from.uuid);
      return {
        kind: "deed",
        word: t("Action.other"),
        tone: "unsettled",
        from,
        order: tried ? tried.order - 0.5 : AFTER_BLOWS,
        moment: tried?.moment ?? undefined,
        text: [line],
        isWide: !untold,
        draw: () => ({ other: { line, uuid: from.uuid, isUntold: !!untold } }),
      };
    });

/** What keeps its own row longest on a crowded card. The wounds of anyone else weigh less than a fold. */
const ROW_RANKS = { felling: 7, windUp: 6, worstWound: 4, byChosen: 2, notable: WEIGHTS.likeFold };

/** Within a rank, a player's own Chosen come first, and then the graver wounds. */
function weightOfEvent(event: Happening, victim: Actor | null, isWorst: boolean): number {
  if (event.waitsForUser) return WEIGHTS.pinned;
  if (event.offered?.alarm) return ROW_RANKS.felling;
  if (event.isNotable && event.kind === "deed") return ROW_RANKS.windUp;
  const share = gravityOf(event) / (WOUND_TONES.length + 1);
  const own = (actor: Actor): number => Number(!game.user.isGM && actor.isOwner);
  if (victim && isWorst) return ROW_RANKS.worstWound + own(victim) + share;
  const doer = chosenBehind(event.from);
  if (doer) return ROW_RANKS.byChosen + own(doer) + share;
  return (victim || event.isNotable ? ROW_RANKS.notable : WEIGHTS.none) + share;
}

/** Likeness goes by the name on the card alone, so a fold says nothing of who is behind a disguise or out of sight. */
function weighed(event: Happening, band: string[], isWorst: boolean): RoundEvent {
  const { kind, from, to } = event;
  const { name, uuid } = (from ?? to)!;
  const doer = withoutNumber(name);
  // An older card does not have the sides.
  const isOfBand = band.length ? band.includes(uuid) : !!findActor(uuid)?.hasPlayerOwner;
  const victim = gravityOf(event) ? chosenBehind(to) : null;
  const wider = kind === "harm" ? kind : `${kind} ${isOfBand}`;
  const likeness = kind === "harm" ? kind : `${wider} ${doer}`;
  const [isNotable, weight] = [event.isNotable || !!victim || !!event.offered, weightOfEvent(event, victim, isWorst)];
  return { ...event, doer, isOfBand, woundsChosen: !!victim, wider, likeness, isNotable, weight };
}

/** In the order that they happened. */
export function roundEvents(played: RoundModel): RoundEvent[] {
  const { isGM } = game.user;
  const offers = offersByLine(played.parent);
  const all = [
    ...blowEvents(played, offers),
    ...knownDeeds(played, isGM).map((deed) => deedEvent(deed, played, offers.get(deedKey(deed)))),
    ...harmViews(played.round.harms).map(harmEvent),
    ...otherEvents(played, isGM),
  ];
  all.sort((a, b) => a.order - b.order);
  const worst = new Map(
    gravestFirst(all)
      .reverse()
      .map((event) => [event.to?.uuid, event]),
  );
  return all.map((event) => weighed(event, played.round.band, worst.get(event.to?.uuid) === event));
}
