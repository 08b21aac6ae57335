import { notePrepared } from "../../host/actors-in-play";
import { conditionModifiers, foldLasting, type Lasting } from "../../rules/conditions/lasting";
import { logOfToken } from "../../rules/conditions/log";
import { TIERS } from "../../rules/crafting/workshop";
import { ACTIVITIES } from "../../rules/downtime/activities";
import { EVENT_KINDS, foldHealth, type Health } from "../../rules/health/health";
import { vitality, WOUNDS, type WoundTrack } from "../../rules/health/wounds";
import { MAX_EXTRA_SCRATCHES, MAX_WOUNDS_PER_BOX } from "../../rules/limits";
import { sum, tabulate } from "../../rules/numbers";
import { FAIR } from "../../rules/rolls/ladder";
import { traitKey, type Modifier } from "../../rules/rolls/modifiers";
import { conditionTermsField } from "../conditions";
import {
  choice,
  flag,
  group,
  html,
  integer,
  keyed,
  level,
  list,
  omissibleFlag,
  omissibleText,
  optionalGroup,
  optionalInteger,
  serial,
  text,
  type DataOf,
} from "../fields";
import { formatSchema } from "../format";
import { setting, STANDING_DEFENSES } from "../settings";
import { aimModifiers, emptySkillBonuses, extraAttributeNames } from "./traits";

/** What attuned artifacts hold of their bearer. */
export type Commitment = Record<"motes" | "willpower" | "health", number>;

const eventSchema = () => ({
  kind: choice(EVENT_KINDS),
  order: serial(),
  amount: integer(0, { min: 0 }),
  subject: text(),
  undone: flag(),
  note: text(),
  /** For a wound from a card: the revision of the strike that wrote it. */
  revision: serial(),
  onToken: omissibleFlag(),
  state: omissibleText(),
  track: optionalGroup({ boxes: group(tabulate(WOUNDS, () => integer())), woundsPerBox: integer(1), minion: flag() }),
  condition: conditionTermsField(),
  time: serial(),
});
export type LogEvent = DataOf<typeof eventSchema>;

export const characterSchema = () => ({
  ...formatSchema(),
  attributes: group({ body: level(FAIR), instinct: level(FAIR), will: level(FAIR), intelligence: level(FAIR) }),
  /** By trait key. A level outlives the setting that named its attribute. */
  extraAttributes: new foundry.data.fields.TypedObjectField(level(FAIR)),
  /** All that has happened to its wounds, Passion Points, conditions and moves. Old events are folded into one. */
  log: keyed(eventSchema()),
  scale: group({
    extraScratches: integer(0, { min: 0, max: MAX_EXTRA_SCRATCHES }),
    woundsPerBox: integer(1, { min: 1, max: MAX_WOUNDS_PER_BOX }),
    minion: flag(),
  }),
  round: group({ defended: flag(), defenses: list(text()), guard: flag(), struck: integer(0, { min: 0 }) }),
  standingDefense: choice(["default", ...STANDING_DEFENSES]),
  unparryable: flag(),
  unclashable: flag(),
  mortal: flag(),
  /** The ids of the conditions that they cannot be given. */
  immunities: list(text()),
  /** The tier in which they assist a crafter. By default it follows from what they are. */
  assistantTier: choice(["default", ...TIERS]),
  /** What they do with their band's downtime. `project` is a uuid. */
  plan: group({ activity: choice(["none", ...ACTIVITIES]), project: text(), trait: text(), note: text() }),
  moteLimit: optionalInteger({ min: 0 }),
  /** Always derived. It is in the schema because the token HUD only lets such a bar be edited. */
  vitality: group({ value: integer(), max: integer() }),
  notes: html(),
});

type CharacterData = DataOf<typeof characterSchema>;

export type BaseData = {
  /** By trait key, for Active Effects to add to: an effect cannot reach an Item's own level. */
  skillBonus: Record<string, number>;
  /** Its conditions and the uses of its moves. It is known before Active Effects, since a timed one follows it. */
  lasting: Lasting;
};

export type DerivedData = {
  health: Health;
  modifiers: Modifier[];
  committed: Commitment;
  passionPoints: { value: number; max: number };
};

/** Runs before Active Effects, and gives them a number to add to. */
export function prepareCharacter(system: CharacterData & Partial<BaseData>, actor: Actor): void {
  notePrepared(actor);
  for (const name of extraAttributeNames()) system.extraAttributes[traitKey(name)] ??= FAIR;
  system.skillBonus = emptySkillBonuses(actor);
  const base = actor.isToken && game.actors.get(actor.id ?? "")?._source.system;
  if (base) Object.assign(system, { log: logOfToken(system.log, Object(base).log ?? {}) });
  system.lasting = foldLasting(system.log);
}

function woundTrack({ scale }: CharacterData, blockedScratches: number, troop: number): WoundTrack {
  const boxes = tabulate(WOUNDS, (wound) => setting(`${wound}Boxes`));
  boxes.scratch = Math.max(0, boxes.scratch + scale.extraScratches - blockedScratches);
  return { boxes, woundsPerBox: scale.woundsPerBox, minion: scale.minion || troop > 1 };
}

export function deriveCharacter(
  system: CharacterData & BaseData & Partial<DerivedData>,
  actor: Actor,
  troop = 1,
): void {
  const items = actor.items.map((item) => item.system);
  // A module's own Item type has none of our getters.
  const modifiers = items.flatMap((item) => item.activeModifiers ?? []);
  system.modifiers = aimModifiers(actor, [...modifiers, ...conditionModifiers(system.lasting)]);
  const commitments = items.flatMap((item) => item.commitment ?? []);
  const committed = tabulate(["motes", "willpower", "health"], (kind) => sum(commitments.map((one) => one[kind])));
  const max = setting("passionPoints");
  const track = woundTrack(system, committed.health, troop);
  const health = foldHealth({ events: system.log, track, passionPoints: max, troop });
  system.committed = committed;
  system.health = health;
  system.vitality = health.dead ? { ...vitality(health.track, []), value: 0 } : vitality(health.track, health.marks);
  system.passionPoints = { value: Math.max(0, Math.min(health.pointsHeld, max) - committed.willpower), max };
}
