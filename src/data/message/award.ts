import { appearanceSchema } from "../actor/appearance";
import { flag, group, integer, list, text } from "../fields";
import { formatSchema } from "../format";
import { cardStateSchema } from "../history/card-state";

export const AWARD_GAINS = ["experience", "passion"] as const;
export type AwardGain = (typeof AWARD_GAINS)[number];

/** Names one member's gain as a part of the award's step. */
export const sharePart = (uuid: string, gain: AwardGain): string => `${gain} ${uuid}`;

const awardSchema = () => ({
  ...formatSchema(),
  ...cardStateSchema(),
  band: group(appearanceSchema()),
  note: text(),
  /** The Passion Points on offer. A share has fewer where its member could hold no more. */
  passion: integer(0, { min: 0 }),
  shares: list(group({ ...appearanceSchema(), experience: integer(0, { min: 0 }), passion: integer(0, { min: 0 }) })),
  /** How many members had been deleted, and were dropped from the band. */
  lost: integer(0, { min: 0 }),
  undone: flag(),
});

/** What the GM gave to some of a band. Each member's ledger line and log event have this card's id as their key. */
export class AwardCardModel extends foundry.abstract.TypeDataModel<ReturnType<typeof awardSchema>, ChatMessage> {
  static override defineSchema = awardSchema;

  /** A share that has been taken back by itself reads as nothing. */
  override prepareBaseData(): void {
    this.undone ||= this.history.isUndone;
    for (const share of this.shares) {
      for (const gain of AWARD_GAINS) if (!this.undone && this.isTakenBack(share, gain)) share[gain] = 0;
    }
  }

  isTakenBack({ uuid }: { uuid: string }, gain: AwardGain): boolean {
    return this.history.undoneParts.includes(sharePart(uuid, gain));
  }
}
