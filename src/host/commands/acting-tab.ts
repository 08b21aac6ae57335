// Which tab carries out commands. `activeGM` names a user, who may have several tabs open, so each tab writes its id
// to a flag on its user, and only the tab named there acts.
import { SYSTEM_ID } from "../system";

const TAB_ID = foundry.utils.randomID();

/** How long work may wait, with no write from this user, before another of their tabs takes over. */
const TAKEOVER_MS = 4000;
/** A new tab waits less: there is usually no other, and the players have waited already. */
const ARRIVAL_MS = 1500;
const HEARTBEAT_MS = 500;
/** A gap between heartbeats that counts as sleep. It is well short of the time that a takeover needs. */
const SLEEP_MS = 1400;

/** A write of one of these kinds by this user shows that their acting tab is still at work. */
const SIGNS_OF_LIFE = [
  "updateActor",
  "createItem",
  "updateItem",
  "deleteItem",
  "updateJournalEntry",
  "createJournalEntryPage",
  "createChatMessage",
  "createActiveEffect",
  "deleteActiveEffect",
  "updateCombat",
  "updateChatMessage",
] as const;

/** Stops a command in a tab whose turn has passed to another. The request stays, for the tab that acts now. */
export class TurnLost extends Error {}

let takeover: ReturnType<typeof setTimeout> | undefined;
let hasClaimed = false;
let hasWorkWaiting = (): boolean => false;

/** The user and tab that act, as far as this tab has heard, and how often that has changed. */
let holder = "";
let handovers = 0;
let lastHeartbeat = Date.now();
/** Set while this tab may have missed news from the server, or another tab's last writes may be on their way. */
let isInDoubt = true;

const isActiveGM = (): boolean => game.users.activeGM?.id === game.user.id;

export const isActingTab = (): boolean => isActiveGM() && game.user.getFlag(SYSTEM_ID, "tab") === TAB_ID;

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Settles once this client has heard everything that the server sent before now. It writes nothing. */
export async function catchUp(): Promise<void> {
  await game.time.sync();
}

function heartbeat(): void {
  if (Date.now() - lastHeartbeat > SLEEP_MS) isInDoubt = true;
  lastHeartbeat = Date.now();
}

function noteHolder(): void {
  const gm = game.users.activeGM;
  const now = `${gm?.id} ${gm?.getFlag(SYSTEM_ID, "tab")}`;
  if (now === holder) return;
  holder = now;
  handovers++;
  isInDoubt = true;
}

/**
 * Gives the check to await before reading or writing for one command. It throws TurnLost unless this tab has held the
 * turn ever since. A tab that wakes from sleep hears old requests before it hears that it was replaced, so it asks the
 * server first.
 */
export function guardTurn(): () => Promise<void> {
  const began = handovers;
  return async () => {
    heartbeat();
    while (isInDoubt) {
      isInDoubt = false;
      await catchUp();
      heartbeat();
    }
    if (handovers !== began || !isActingTab()) throw new TurnLost();
  };
}

async function claim(): Promise<void> {
  hasClaimed = true;
  await game.user.setFlag(SYSTEM_ID, "tab", TAB_ID);
}

const isStalled = (): boolean => isActiveGM() && !isActingTab() && hasWorkWaiting();

/** This tab may itself have slept through the wait, so it hears the news before it takes over. */
async function takeOver(): Promise<void> {
  const timer = takeover;
  await catchUp();
  if (timer !== takeover) return;
  takeover = undefined;
  if (isStalled()) await claim();
}

/** Starts the clock for a takeover if work waits on another of this user's tabs, and stops it if none does. */
export function watchOtherTab({ restart = false } = {}): void {
  const stalled = isStalled();
  if (stalled && takeover && !restart) return;
  clearTimeout(takeover);
  takeover = stalled ? setTimeout(takeOver, hasClaimed ? TAKEOVER_MS : ARRIVAL_MS) : undefined;
}

/** Makes a GM's tab a candidate to act. `onHandover` is called whenever the turn may have changed hands. */
export async function standForActingTab(workWaits: () => boolean, onHandover: () => void): Promise<void> {
  hasWorkWaiting = workWaits;
  setInterval(heartbeat, HEARTBEAT_MS);
  for (const hook of SIGNS_OF_LIFE) {
    Hooks.on(hook, (...args: unknown[]) => {
      if (args.at(-1) === game.user.id) watchOtherTab({ restart: true });
    });
  }
  for (const hook of ["updateUser", "userConnected"] as const) {
    Hooks.on(hook, () => {
      noteHolder();
      onHandover();
    });
  }
  // With work waiting, another tab may be in the middle of it.
  if (isStalled()) watchOtherTab();
  else await claim();
}
