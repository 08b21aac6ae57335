// `activeGM` names a user, who may have several tabs open. Only the tab named in that user's flag acts.
import { SYSTEM_ID } from "./system";

const TAB_ID = foundry.utils.randomID();

/** How long a request may wait, with no write from this user, before a sibling tab takes over. */
const TAKEOVER_MS = 4000;
/** A new tab waits less: there is usually no sibling, and the players have waited already. */
const ARRIVAL_MS = 1500;

const SIGNS_OF_LIFE = [
  "updateActor",
  "updateItem",
  "updateJournalEntry",
  "createActiveEffect",
  "deleteActiveEffect",
  "updateChatMessage",
  "deleteChatMessage",
] as const;

let takeover: ReturnType<typeof setTimeout> | undefined;
let hasClaimed = false;
let isWorkWaiting = (): boolean => false;

const isActiveGM = (): boolean => game.users.activeGM?.id === game.user.id;

export const isActingTab = (): boolean => isActiveGM() && game.user.getFlag(SYSTEM_ID, "tab") === TAB_ID;

async function claim(): Promise<void> {
  hasClaimed = true;
  await game.user.setFlag(SYSTEM_ID, "tab", TAB_ID);
}

/** Starts the takeover clock if work waits on a sibling, and stops it if none does. */
export function watchSibling(restart = false): void {
  const stalled = isWorkWaiting() && isActiveGM() && !isActingTab();
  if (stalled && takeover && !restart) return;
  clearTimeout(takeover);
  takeover = stalled ? setTimeout(claim, hasClaimed ? TAKEOVER_MS : ARRIVAL_MS) : undefined;
}

/** Makes this tab a candidate to act, if its user is a GM. */
export async function standForActingTab(workWaits: () => boolean): Promise<void> {
  if (!game.user.isGM) return;
  isWorkWaiting = workWaits;
  for (const hook of SIGNS_OF_LIFE) {
    Hooks.on(hook, (...args: unknown[]) => {
      if (args.at(-1) === game.user.id) watchSibling(true);
    });
  }
  // With work waiting, a sibling may be in the middle of it.
  if (workWaits() && isActiveGM()) watchSibling();
  else await claim();
}
