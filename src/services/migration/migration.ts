import type { Asker, Write } from "../../host/commands/command";

export type Upgradable = Actor | Item | ChatMessage;

/** Stored data. For an unlinked token, `system` holds only what differs from its base actor. */
export interface StoredData {
  type: string;
  system: object;
}

/** Gives the update that brings a document to the migration's format, or nothing if it needs none. */
type Upgrade = (source: StoredData, document: Upgradable) => object | undefined;

export interface Migration {
  format: number;
  /** The writes that come before any document is upgraded. They must be safe to repeat. */
  World?: (asker: Asker) => Write[];
  Actor?: Upgrade;
  Item?: Upgrade;
  ChatMessage?: Upgrade;
  /** A token has no format of its own, so this runs when the world is upgraded, and must be safe to repeat. */
  Token?: (source: object, baseActor: Actor | undefined) => object | undefined;
}
