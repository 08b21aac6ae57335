// Keeps the history's sealed figures in step with what the players may see, which the GM can change at any time.
import {
  HISTORY_ID,
  historyPages,
  pack,
  splitForPlayers,
  storedForm,
  storedHistory,
  stepStoredOn,
} from "../../data/history/journal";
import type { Write } from "../../host/commands/command";
import { addChore } from "../../host/commands/queue";
import { onKeysChange } from "../../host/secrets";
import { SYSTEM_ID } from "../../host/system";
import { matches } from "../../rules/plain-data";

/** One update for all the steps that show more or less than they should, such as those from before figures were sealed. */
function resealingWrites(): Write[] {
  const updates = historyPages().flatMap((page) => {
    const [stored, whole] = [stepStoredOn(page), storedHistory().find(page.id)];
    // One that is still sealed lacks its key.
    if (!stored || !whole || whole.sealed) return [];
    const wanted = splitForPlayers(whole).shown;
    const [now, then] = [stored, wanted].map(({ strikes, details }) => ({ strikes, details }));
    return matches(now, then) && matches(then, now)
      ? []
      : { _id: page.id, [`flags.${SYSTEM_ID}.step`]: pack(storedForm(whole)) };
  });
  const write = async (): Promise<unknown> =>
    game.journal.get(HISTORY_ID)?.updateEmbeddedDocuments("JournalEntryPage", updates);
  return updates.length ? [write] : [];
}

export function keepFiguresSealed(): void {
  const resealSoon = (): void => addChore("figures", resealingWrites);
  onKeysChange(resealSoon);
  for (const hook of ["createSetting", "updateSetting", "deleteSetting"] as const) {
    Hooks.on(hook, ({ key }: Setting) => void (key === `${SYSTEM_ID}.openOdds` && resealSoon()));
  }
  Hooks.on("updateActor", (_actor, changes) => void ("ownership" in changes && resealSoon()));
  Hooks.on("createItem", ({ type }) => void (type === "passion" && resealSoon()));
}
