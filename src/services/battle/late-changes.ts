// A battle's wounds can be softened, overruled or undone after its end, and its summary then follows.
import { HISTORY_ID, stepOfCard, storedHistory, type StoredStep } from "../../data/history/journal";
import { BattleEndModel, type FighterAtEnd } from "../../data/message/battle-end";
import type { Write } from "../../host/commands/command";
import { addChore } from "../../host/commands/queue";
import { findActor, isCharacter } from "../../host/system";
import { eventPath, refolded } from "../../rules/conditions/log";
import { stateOf } from "../../rules/exchange/fighter";
import { markOf } from "../../rules/history/effects";
import { valueAt } from "../../rules/plain-data";

/** What the steps from a battle's end onwards did to the actors' logs. */
interface SinceEnd {
  /** The marks of the events that belong to what came after the battle. */
  newEvents: Set<string>;
  /** The uuids of those whose wounds from before the end have changed. */
  changed: Set<string>;
}

function sinceEnd(end: StoredStep): SinceEnd {
  const history = storedHistory();
  const place = history.placeOf(end);
  const since: SinceEnd = { newEvents: new Set(), changed: new Set() };
  for (const { card, effects } of history.steps.slice(place)) {
    const rows = effects.filter(({ path }) => path.startsWith(eventPath("")));
    const opening = rows.length && card ? stepOfCard(card) : undefined;
    const isOnEarlierCard = !!opening && history.placeOf(opening) < place;
    for (const { uuid, path, from, to } of rows) {
      const isWound = ["wound", "defeat"].includes(String(valueAt(to, "kind")));
      if (from === undefined && !isOnEarlierCard) since.newEvents.add(markOf(uuid, path));
      else if (isWound && !since.newEvents.has(markOf(uuid, path))) since.changed.add(uuid);
    }
  }
  return since;
}

function listedNow(listed: FighterAtEnd, { newEvents, changed }: SinceEnd): FighterAtEnd {
  const actor = changed.has(listed.uuid) ? findActor(listed.uuid) : null;
  if (!isCharacter(actor)) return listed;
  const { log, health, lasting } = actor.system;
  const events = Object.entries(log).filter(([key]) => !newEvents.has(markOf(listed.uuid, eventPath(key))));
  const atEnd = refolded({ log, health, lasting }, Object.fromEntries(events));
  const state = stateOf({ ...atEnd, isMarkedDead: false }) ?? "";
  return state === listed.state ? listed : { ...listed, state };
}

function summaryWrites(): Write[] {
  return storedHistory().standing.flatMap((step) => {
    const card = game.messages.get(step.cards?.find(({ type }) => type === "battleEnd")?._id ?? "");
    if (!(card?.system instanceof BattleEndModel)) return [];
    const [listed, since] = [card.system.fighters, sinceEnd(step)];
    const fighters = listed.map((one) => listedNow(one, since));
    return fighters.some((one, index) => one !== listed[index]) ? [() => card.update({ system: { fighters } })] : [];
  });
}

export function keepSummariesCurrent(): void {
  const check = (): void => addChore("summaries", summaryWrites);
  Hooks.on("createJournalEntryPage", ({ parent }) => void (parent?.id === HISTORY_ID && check()));
  Hooks.on("createChatMessage", ({ type }) => void (type === "battleEnd" && check()));
}
