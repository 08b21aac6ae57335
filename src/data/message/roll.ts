import type { CardRoll } from "../../rules/rolls/rolls";
import { flag, group, integer, list, text } from "../fields";

export const termsField = () => list(group({ source: text(), name: text(), value: integer() }));

/** A 4dF roll with the numbers as they were when it was made. It has no faces until it is thrown. */
export const rollSchema = () => ({
  trait: text(),
  level: integer(),
  terms: termsField(),
  faces: list(integer()),
  /** Who threw it, and whom their roll mode lets see it. */
  roller: text(),
  whisper: list(text()),
  blind: flag(),
});

export function canSeeRoll({ roller, whisper, blind }: CardRoll): boolean {
  return !whisper.length || whisper.includes(game.user.id) || (roller === game.user.id && !blind);
}
