import { ladderWord, signed, t } from "../../host/i18n";
import { open, seal } from "../../host/secrets";
import { PASSION_RATINGS } from "../../rules/character/character";
import type { Appearance } from "../../rules/exchange/fighter";
import { clamp } from "../../rules/numbers";
import { SUPERB, TERRIBLE } from "../../rules/rolls/ladder";
import { withoutFigures, type CardRoll, type PlannedRoll } from "../../rules/rolls/rolls";
import { anyPlayerSeesFiguresOf } from "../actor/figures";
import { flag, group, integer, list, omissibleFlag, omissibleText, text } from "../fields";

export const termsField = () => list(group({ source: text(), name: text(), value: integer() }));

/** Few rolls have these. A schema's type cannot leave a key out, so only `CardRoll` types them. */
const rareFields = (): object => ({ isPassion: omissibleFlag(), secret: omissibleText() });

/** A 4dF roll with the numbers as they were when it was made. It has no faces until it is thrown. */
export const rollSchema = () => ({
  trait: text(),
  level: integer(),
  terms: termsField(),
  ...rareFields(),
  faces: list(integer()),
  /** Who threw it, and whom their roll mode lets see it. */
  roller: text(),
  whisper: list(text()),
  blind: flag(),
});

/** It holds a roll with five modifiers, so that the length of a sealed one tells nothing. */
export const ROLL_ROOM = 512;

/** Someone's roll as a card may hold it. If no player may see their figures, it has only its result in the clear. */
export const sealedRoll = (who: Appearance, roll: CardRoll): CardRoll =>
  anyPlayerSeesFiguresOf(who) ? roll : { ...withoutFigures(roll, who.hidden), secret: seal(roll, ROLL_ROOM) };

/** The roll with its dice and figures if this client can open them, and with whatever has been added to it since. */
export function openedRoll(roll: CardRoll): CardRoll {
  const thrown = roll.secret ? open<CardRoll>(roll.secret) : undefined;
  return thrown?.terms
    ? { ...roll, ...thrown, whisper: roll.whisper, terms: [...thrown.terms, ...roll.terms], secret: "" }
    : roll;
}

/** A level or a result of this roll, on its own ladder: a Passion's, or the ordinary one. */
export function rollWord({ isPassion }: PlannedRoll, level: number): string {
  if (!isPassion) return ladderWord(level);
  const nearest = clamp(level, TERRIBLE, SUPERB);
  return (
    t(`PassionRating.${PASSION_RATINGS[nearest - TERRIBLE]!}`) +
    (level === nearest ? "" : ` ${signed(level - nearest)}`)
  );
}

export function canSeeRoll({ roller, whisper, blind }: CardRoll): boolean {
  return !whisper.length || whisper.includes(game.user.id) || (roller === game.user.id && !blind);
}
