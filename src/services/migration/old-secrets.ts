// Before format 3, a project's secrets were in the clear in a journal entry, which its Items named by `projectId`.
import { isKeptByGM } from "../../data/history/card-state";
import { WorkCardModel } from "../../data/message/work";
import { saveSetting } from "../../data/settings";
import type { Write } from "../../host/commands/command";
import { removal } from "../../host/generation";
import { refuse } from "../../host/refusal";
import { roomFor } from "../../host/secrets";
import { SYSTEM_ID } from "../../host/system";
import type { Source } from "../../rules/plain-data";
import { NO_OUTCOME, oldSecrets, sealedDice, sealRoll, secretsUnder, type Secret } from "../crafting/secrets";
import type { StoredData, Upgradable } from "./migration";

declare global {
  interface CroweJournalFlags {
    secrets: Record<string, Secret & { discarded?: boolean }>;
  }
}

/**
 * Moves every entry's secrets, sealed, to a setting, and then deletes the entries. They stay in that setting, because a
 * crafter's record still names them, and an Item in a locked compendium or a file is upgraded only when imported.
 */
export function secretJournalWrites(): Write[] {
  const entries = game.journal.filter((entry) => !!entry.getFlag(SYSTEM_ID, "secrets"));
  const secrets = entries.flatMap((entry) => Object.entries(entry.getFlag(SYSTEM_ID, "secrets")));
  const room = Math.max(0, ...secrets.map(([, { flaw }]) => roomFor(flaw)));
  const sealed = secrets.map(([key, { discarded, flaw, ...roll }]) => [
    key,
    sealRoll({ ...NO_OUTCOME, ...roll, flaw: discarded ? undefined : flaw }, room),
  ]);
  const store = async (): Promise<void> => {
    await saveSetting("oldSecrets", JSON.stringify({ ...oldSecrets(), ...Object.fromEntries(sealed) }));
    const stored = oldSecrets();
    if (!secrets.every(([key]) => key in stored)) refuse("stepBlocked");
  };
  return entries.length ? [store, ...entries.map((entry) => () => retire(entry))] : [];
}

const OLD_PAGE =
  "<p>This entry holds a project's secret rolls and hidden drawbacks. Read them on the artifact's sheet. If you delete the entry, they are lost.</p>";

/** An entry that the GM has written in is kept, without its secrets. */
function retire(entry: JournalEntry): Promise<unknown> {
  const isUntouched = entry.pages.contents.every(({ text }) => text.content === OLD_PAGE);
  return isUntouched ? entry.delete() : entry.update(removal(`flags.${SYSTEM_ID}`, "secrets"));
}

export function sealedDesign({ system }: StoredData): Source {
  const { projectId, log = {}, inherited = [] } = Object(system);
  if (!projectId) return {};
  return { "system.projectId": "", "system.secrets": secretsUnder([...inherited, ...Object.keys(log)], oldSecrets()) };
}

/** The card of a blind roll, or of the GM's private one, held its dice in the clear. */
export function sealedWorkCard(message: Upgradable): Source {
  if (!(message instanceof ChatMessage && message.system instanceof WorkCardModel)) return {};
  const { rolls, progress, incomplete } = message.system;
  const isHidden = rolls.length > 0 && message.whisper.length > 0 && isKeptByGM(message);
  return isHidden ? { rolls: [], system: sealedDice({ rolls, progress, incomplete }) } : {};
}
