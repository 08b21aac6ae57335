import { ladderWord, signed, t } from "../../host/i18n";
import { PASSION_RATINGS } from "../../rules/character/character";
import { clamp } from "../../rules/numbers";
import { SUPERB, TERRIBLE } from "../../rules/rolls/ladder";
import type { CardRoll, PlannedRoll } from "../../rules/rolls/rolls";
import { flag, group, integer, list, omissibleFlag, text } from "../fields";

export const termsField = () => list(group({ source: text(), name: text(), value: integer() }));

/** Few rolls have these. A schema's type cannot leave a key out, so only `CardRoll` types them. */
const rareFields = (): object => ({ isPassion: omissibleFlag() });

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
