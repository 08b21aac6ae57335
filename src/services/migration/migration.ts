/** Stored data. For an unlinked token, `system` holds only what differs from its base actor. */
export interface StoredData {
  type: string;
  system: object;
}

/** Gives the update that brings a document to the migration's format, or nothing if it needs none. */
type Upgrade = (source: StoredData) => object | undefined;

export interface Migration {
  format: number;
  Actor?: Upgrade;
  Item?: Upgrade;
  ChatMessage?: Upgrade;
  /** A token has no format of its own, so this runs when the world is upgraded, and must be safe to repeat. */
  Token?: (source: object, baseActor: Actor | undefined) => object | undefined;
}
