// The stored form of the strikes that `rules/exchange/strike.ts` describes.
import { ATTACK_KINDS, STANCES } from "../../rules/exchange/attack";
import { DEFENSES, DELIVERIES } from "../../rules/exchange/damage";
import { STRIKE_STATES, WOUND_STATES, type Strikes } from "../../rules/exchange/strike";
import { OPPOSITIONS } from "../../rules/moves/move";
import { RESULTS } from "../../rules/moves/results";
import { appearanceSchema } from "../actor/appearance";
import { conditionTermsField } from "../conditions";
import {
  choice,
  flag,
  group,
  integer,
  keyed,
  list,
  omissibleFlag,
  optionalGroup,
  optionalInteger,
  serial,
  text,
} from "../fields";
import { formatSchema } from "../format";
import { cardStateSchema } from "../history/card-state";
import { strikesOnCard } from "../history/journal";
import { rollSchema, termsField } from "./roll";

const sideSchema = () => ({
  ...appearanceSchema(),
  roll: optionalGroup(rollSchema()),
  instinct: optionalGroup(rollSchema()),
  weapon: text(),
  missile: text(),
  strikingBody: integer(),
  force: termsField(),
  body: integer(),
  cover: termsField(),
  gives: conditionTermsField(),
  immunities: list(text()),
});

const strikeSchema = () => ({
  order: serial(),
  revision: serial(),
  revealed: serial(-1),
  kind: choice(ATTACK_KINDS),
  state: choice(STRIKE_STATES),
  after: text(),
  attacker: group(sideSchema()),
  target: group(sideSchema()),
  delivery: choice(DELIVERIES),
  difficulty: integer(),
  against: choice(OPPOSITIONS),
  againstTrait: text(),
  defense: choice(DEFENSES, "none"),
  harmless: flag(),
  helpless: flag(),
  unparryable: flag(),
  decisive: flag(),
  quick: flag(),
  allowed: flag(),
  gmDamage: optionalInteger({ min: 0 }),
  moduleDamage: optionalInteger({ min: 0 }),
  wound: choice(WOUND_STATES),
  landed: optionalInteger(),
  notes: list(group({ key: text(), by: text(), value: integer() })),
  move: optionalGroup({
    id: text(),
    use: text(),
    img: text(),
    words: text(),
    does: choice(["unrecorded", ...RESULTS] as const),
    heals: integer(),
    cost: group({ passion: integer(), scratches: integer(), motes: integer() }),
    isLimited: flag(),
    isCertain: omissibleFlag(),
    passionLimit: integer(),
  }),
  declared: optionalGroup({ moment: integer(), stances: list(choice(STANCES)) }),
});

export const exchangeSchema = () => ({
  ...formatSchema(),
  /** As it was posted. Once prepared, they are as the history has them. */
  strikes: keyed(strikeSchema()),
  ...cardStateSchema(),
  /** Its steps have left the history, and it shows only its line of text. */
  isOld: flag(),
});

/** One exchange. */
export class ExchangeModel extends foundry.abstract.TypeDataModel<ReturnType<typeof exchangeSchema>, ChatMessage> {
  static override defineSchema = exchangeSchema;

  /** The strikes as the steps that stand have left them, even if the card has yet to hear of the latest. */
  get currentStrikes(): Strikes {
    return this.isOld ? {} : strikesOnCard(this.parent.id, this._source.strikes);
  }

  override prepareBaseData(): void {
    Object.assign(this, { strikes: this.currentStrikes });
  }
}
