// A battle's wounds can be softened, overruled or undone after its end, and its summary then follows.
import { HISTORY_ID, stepStoredOn, storedHistory } from "../../data/history/journal";
import { BattleEndModel, type FighterAtEnd } from "../../data/message/battle-end";
import type { Write } from "../../host/commands/command";
import { addChore } from "../../host/commands/queue";
import { findActor, isCharacter } from "../../host/system";
import { eventPath, refolded } from "../../rules/conditions/log";
import { stateOf } from "../../rules/exchange/fighter";
import { markOf, type Effect } from "../../rules/history/effects";

/** What the steps have done to the actors' logs, by places in the history. */
interface LogPlaces {
  /** By the mark of each event: the place of the step that made it, or that opened the card on which it was made. */
  origins: Map<string, number>;
  /** Each change to a wound that comes from an earlier place. */
  changes: { uuid: string; origin: number; place: number }[];
}

const writesWound = ({ to }: Effect): boolean => ["wound", "defeat"].includes(Object(to).kind);

function logPlaces(): LogPlaces {
  const places: LogPlaces = { origins: new Map(), changes: [] };
  const openings = new Map<string, number>();
  for (const [place, { card = "", cards = [], effects }] of storedHistory().steps.entries()) {
    for (const { _id } of cards) openings.set(_id, place);
    for (const effect of effects.filter((one) => one.path.startsWith(eventPath("")))) {
      const { uuid, path, from } = effect;
      const mark = markOf(uuid, path);
      if (from === undefined) places.origins.set(mark, openings.get(card) ?? place);
      const origin = places.origins.get(mark) ?? -1;
      if (origin < place && writesWound(effect)) places.changes.push({ uuid, origin, place });
    }
  }
  return places;
}

/** `end` is the place of the step that ended the battle. */
function listedNow(listed: FighterAtEnd, end: number, { origins, changes }: LogPlaces): FighterAtEnd {
  const hasChanged = changes.some(({ uuid, origin, place }) => uuid === listed.uuid && origin < end && place >= end);
  const actor = hasChanged ? findActor(listed.uuid) : null;
  if (!isCharacter(actor)) return listed;
  const { log, health, lasting } = actor.system;
  const events = Object.entries(log).filter(([key]) => (origins.get(markOf(listed.uuid, eventPath(key))) ?? -1) < end);
  const atEnd = refolded({ log, health, lasting }, Object.fromEntries(events));
  const state = stateOf({ ...atEnd, isMarkedDead: false }) ?? "";
  return state === listed.state ? listed : { ...listed, state };
}

function summaryWrites(): Write[] {
  const [history, places] = [storedHistory(), logPlaces()];
  return history.standing.flatMap((step) => {
    const card = game.messages.get(step.cards?.find(({ type }) => type === "battleEnd")?._id ?? "");
    if (!(card?.system instanceof BattleEndModel)) return [];
    const listed = card.system.fighters;
    const fighters = listed.map((one) => listedNow(one, history.placeOf(step), places));
    return fighters.some((one, index) => one !== listed[index]) ? [() => card.update({ system: { fighters } })] : [];
  });
}

export function keepSummariesCurrent(): void {
  const check = (): void => addChore("summaries", summaryWrites);
  Hooks.on("createJournalEntryPage", (page) => {
    const { card, effects = [] } = (page.parent?.id === HISTORY_ID && stepStoredOn(page)) || {};
    if (effects.some((effect) => writesWound(effect) && (card || effect.from))) check();
  });
  Hooks.on("createChatMessage", ({ type }) => void (type === "battleEnd" && check()));
  check();
}
