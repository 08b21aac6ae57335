// What an Item type says about itself. The sheets, the default artwork and guided creation all read it.

/** Where an actor's sheet can put a list: the two columns of the War tab, the column by the portrait, or Powers. */
export const SECTIONS = ["warLeft", "warRight", "side", "powers"] as const;
export type Section = (typeof SECTIONS)[number];

export const CREATION_STEPS = ["origin", "traits", "passions", "abilities", "paths", "gear", "review"] as const;
export type CreationStep = (typeof CREATION_STEPS)[number];

export interface SelectOption {
  value: string | number;
  label: string;
}

/** A field of the Item's sheet. Its label, bounds and kind of input come from the schema. */
export interface SheetField {
  /** Under `system`. */
  path: string;
  /** Makes it a menu of these. It is given the stored value, which the menu must include. */
  options?(current: unknown, item?: Item): SelectOption[];
  /** Text that the box offers to complete. */
  suggestions?(item: Item): string[];
  placeholder?(item: Item): string;
  /** Leaves the field out while it does not apply. */
  applies?(item: Item): boolean;
  /** Also offers it in the Item's row, while the actor's sheet is being edited. */
  inRow?: boolean;
}

export interface ItemMetadata {
  /** The picture of a new Item. */
  icon: string;
  /** The fields of the plain Item sheet, in order. A type with a sheet class of its own leaves this out. */
  fields?: readonly SheetField[];
  /** Where an actor's sheet gives the type a list of its own. Without one, it is listed as gear. */
  section?: Section;
  /** The step of guided creation that offers it. */
  creationStep?: CreationStep;
  /** Refuses a second one of the same name that is dropped or typed on an actor's sheet. */
  isUnique?: boolean;
  /**
   * A thing that is carried. Dragged between actors it moves, and it can be taken as spoils. A type with a
   * `system.quantity` can be split, and stacks with its like.
   */
  isGoods?: boolean;
}

/** A menu of labels by their stored values. */
export const optionsOf = (labels: Record<string, string>): SelectOption[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));
