import { DELIVERIES } from "../../rules/exchange/damage";
import { isWielded, MODIFIER_TARGETS, MODIFIER_USES, type Modifier } from "../../rules/rolls/modifiers";
import type { Commitment } from "../actor/character";
import { choice, flag, html, integer, keyed, level, omissibleFlag, text, type DataOf, type Schema } from "../fields";
import { formatSchema } from "../format";

export const describedSchema = () => ({ ...formatSchema(), description: html() });

/** The fields of anything that can be wielded. Combat writes `equipped` and `thrown`. */
export const weaponSchema = () => ({
  modifier: level(),
  /** The name or the identifier of the skill that it is used with. */
  skill: text(),
  delivery: choice(DELIVERIES),
  /** A melee weapon that can also be thrown, such as a spear. */
  throwable: flag(),
  shield: flag(),
  equipped: flag(true),
  quantity: integer(1, { min: 0 }),
  /** How many lie on the field, waiting to be recovered. */
  thrown: integer(0, { min: 0 }),
  /** The id of a condition that it gives when it wounds. */
  inflicts: text(),
});

/** Teeth or a thick hide are part of the creature, and are not among its spoils. */
export const naturalSchema = () => ({ natural: flag() });

export const modifiersSchema = () => ({
  modifiers: keyed({
    target: choice(MODIFIER_TARGETS),
    trait: text(),
    value: level(1),
    use: choice(MODIFIER_USES),
    /** It counts only for rolls that are made with this weapon, or with one of this Item's moves. */
    itemOnly: omissibleFlag(),
  }),
});

/** `dormant` is the worded reason why the Item does nothing at present. */
export type WeaponStats = DataOf<typeof weaponSchema> & { dormant?: string };
export type ArmourStats = { rating: number; equipped: boolean; dormant?: string };

/**
 * What an Item can bring to its owner. The actor asks these getters and never looks at the Item's type, which is how
 * an artifact can be a weapon or armour. Each subclass also declares its type in `static metadata`.
 */
export abstract class ItemModel<Fields extends Schema> extends foundry.abstract.TypeDataModel<Fields, Item> {
  /** Foundry labels each field from `<prefix>.FIELDS` in the language file. A later prefix overrides an earlier one. */
  static override LOCALIZATION_PREFIXES = ["CROWE.Item"];

  /** The small line under its name on an actor's sheet. */
  get rowDetail(): string {
    return "";
  }

  /** The word for its level, for a trait that is not rated in the ladder's words. */
  get levelWord(): string {
    return "";
  }

  /** Whether its Active Effects apply: a weapon must be in hand, and armour worn. */
  get isInUse(): boolean {
    return (this.asWeapon ?? this.asArmour)?.equipped ?? true;
  }

  get asWeapon(): WeaponStats | null {
    return null;
  }

  get asArmour(): ArmourStats | null {
    return null;
  }

  get activeModifiers(): Modifier[] {
    return [];
  }

  get commitment(): Commitment | null {
    return null;
  }
}

/** An Item's stored modifiers, each labelled with the Item's name so that a roll can show where it came from. */
export const namedModifiers = (item: Item, rows: DataOf<typeof modifiersSchema>["modifiers"]): Modifier[] =>
  Object.entries(rows).map(([key, { itemOnly, ...row }]) => ({
    ...row,
    id: `${item.id}-${key}`,
    name: item.name,
    ...(itemOnly && isWielded(row.target) && { onlyWith: item.id ?? "" }),
  }));
