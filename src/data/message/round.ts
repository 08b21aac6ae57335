import type { Deed } from "../../rules/battle/deeds";
import { STANCES } from "../../rules/exchange/attack";
import { appearanceSchema } from "../actor/appearance";
import { isLatestRound, recordOf } from "./round-record";
import { choice, flag, group, list, serial, text, type DataOf } from "../fields";
import { ExchangeModel, exchangeSchema } from "./exchange";
import { harmLinesField } from "./harm";

const roundSchema = () => ({
  /** The id of the Combat. */
  battle: text(),
  /** An ambush comes before the first round, and its card has 0. */
  number: serial(),

  /** The uuids of the actors who were on the war band's side. */
  band: list(text()),
  isUndone: flag(),
  /** Those who declared Other. An NPC's `note` is blank until the GM publishes it, and is found by its `combatant`. So are the `traits` that it rolled. */
  others: list(group({ ...appearanceSchema(), note: text(), combatant: text(), traits: list(text()) })),
  harms: harmLinesField(),
  /** Data format 2 kept these two for Undo, and its upgrade makes a step of them. */
  declarations: list(group({ combatant: text(), json: text(), round: serial(), isUsual: flag() })),
  before: list(
    group({
      uuid: text(),
      stances: list(choice(STANCES)),
      round: group({ defended: flag(), defenses: list(text()), guard: flag() }),
    }),
  ),
});
export type RoundData = DataOf<typeof roundSchema>;

const cardSchema = () => ({ ...exchangeSchema(), round: group(roundSchema()) });

/** A declared round. It is an exchange, so that every step and override works on its blows. */
export class RoundModel extends ExchangeModel {
  static override defineSchema = cardSchema;

  declare round: RoundData;

  /** The card is posted first and its blows follow, because the hook `preStrike` is promised a card that exists. */
  get isPlayed(): boolean {
    return !!this.history.step || this.round.declarations.length > 0;
  }

  /** All that it tells besides its blows. */
  get deeds(): Deed[] {
    return recordOf(this.parent.id).deeds;
  }

  /** Whether a change to one of its blows plays the later ones again. */
  get replays(): boolean {
    return isLatestRound(this.round.battle, this.parent.id) && !!recordOf(this.parent.id).opening;
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.round.harms = recordOf(this.parent.id).harms ?? this.round.harms;
    this.round.isUndone ||= this.history.isUndone;
  }
}
