// Who is left on the field when a battle ends, and in whose hands.

export interface Survivor {
  side: number;
  /** They are out of the fight, in whatever way. */
  fell: boolean;
  fate?: string;
  /** How many members of a troop fell before its foremost. */
  fallen?: number;
}

/** Someone who has yielded is a captive unless nobody of the other side still fights. */
export const isCaptive = (one: Survivor, all: Survivor[]): boolean =>
  one.fate === "yielded" && all.some(({ side, fell }) => side !== one.side && !fell);

/** The fallen and the captives can be stripped. The fled took their things with them, but a troop leaves its fallen. */
export const canBeStripped = (one: Survivor, all: Survivor[]): boolean =>
  one.fate ? isCaptive(one, all) || (one.fate === "fled" && !!one.fallen) : one.fell;
