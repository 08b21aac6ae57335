// A point can be spent on a battle's last blows after its end, and its summary then follows.
import { stepOfCard, storedHistory } from "../../data/history/journal";
import { BattleEndModel, type FighterAtEnd } from "../../data/message/battle-end";
import { findActor, isCharacter } from "../../host/system";
import { afterEffects } from "../../rules/conditions/log";
import { stateOf } from "../../rules/exchange/fighter";
import { effectOn, type Effect } from "../../rules/history/effects";

function listedAfter(listed: FighterAtEnd, effects: Effect[]): FighterAtEnd {
  const actor = findActor(listed.uuid);
  if (!isCharacter(actor)) return listed;
  const [before, after] = [actor.system, afterEffects(actor.system, listed.uuid, effects)].map(
    ({ health }) => stateOf({ health, isMarkedDead: false }) ?? "",
  );
  return before === after ? listed : { ...listed, state: after! };
}

/** Corrects the summaries that were posted after this place in the history, for effects that change what happened there. */
export function summaryEffects(place: number, effects: Effect[]): Effect[] {
  return game.messages.contents.flatMap(({ id, uuid, system }) => {
    if (!(system instanceof BattleEndModel)) return [];
    const step = stepOfCard(id);
    if (!step || storedHistory().placeOf(step) < place) return [];
    const fighters = system.fighters.map((one) => listedAfter(one, effects));
    const isChanged = fighters.some((one, index) => one !== system.fighters[index]);
    return isChanged ? [effectOn("field", uuid, "system.fighters", fighters)] : [];
  });
}
