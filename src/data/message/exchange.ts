import { ATTACK_KINDS } from "../../rules/exchange/attack";
import { DEFENSES, DELIVERIES } from "../../rules/exchange/damage";
import { appearanceSchema } from "../actor/appearance";
import {
  choice,
  flag,
  group,
  integer,
  keyed,
  level,
  list,
  optionalGroup,
  optionalInteger,
  serial,
  text,
} from "../fields";
import type { DataOf } from "../fields";
import { formatSchema } from "../format";
import { rollSchema, termsField } from "./roll";

/** One side of a strike. Both have every number, because in a Clash either may land the blow. */
const sideSchema = () => ({
  ...appearanceSchema(),
  roll: optionalGroup(rollSchema()),
  /** The Instinct roll of a First Strike. */
  instinct: optionalGroup(rollSchema()),
  weapon: text(),
  strikingBody: level(),
  /** The weapon, manoeuvre and abilities in its Damage Factor. */
  force: termsField(),
  body: level(),
  /** The armour and abilities in its Defense Factor. */
  cover: termsField(),
});
export type Side = DataOf<typeof sideSchema>;

export const OPPOSITIONS = ["defense", "trait", "difficulty"] as const;

const strikeSchema = () => ({
  order: serial(),
  /** Every step raises it, so a second click on what was shown is known for a repeat. */
  revision: serial(),
  /** The revision at which dice were last shown. */
  revealed: serial(-1),
  kind: choice(ATTACK_KINDS),
  /** A strike back is "held" until the strike that it comes `after` is settled, and "felled" if that ended the fight. */
  state: choice(["waiting", "offered", "held", "felled", "resolved", "cancelled"]),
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
  /** The GM has allowed every defense. */
  allowed: flag(),
  /** Final Damage as set by the GM, and as changed by a module. */
  gmDamage: optionalInteger({ min: 0 }),
  moduleDamage: optionalInteger({ min: 0 }),
  wound: choice(["none", "waiting", "applied", "undone"]),
  /** The level where the wound was marked, after overflow. */
  landed: optionalInteger(),
  /** Overrides and flags for the table to see, each worded under `CROWE.Note`. */
  notes: list(group({ key: text(), by: text(), value: integer() })),
});
export type StrikeData = DataOf<typeof strikeSchema>;

const exchangeSchema = () => ({ ...formatSchema(), strikes: keyed(strikeSchema()) });

/** One exchange. Several targets, a Clash and a First Strike are other sets of the same strike. */
export class ExchangeModel extends foundry.abstract.TypeDataModel<ReturnType<typeof exchangeSchema>, ChatMessage> {
  static override defineSchema = exchangeSchema;
}
