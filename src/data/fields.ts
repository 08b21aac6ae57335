// Short forms of Foundry's fields, none of which is nullable or optional unless its name says so.
import { MAX_COUNT, MAX_LEVEL, MAX_SERIAL } from "../rules/limits";

import fields = foundry.data.fields;

export type Schema = fields.DataSchema;
/** The data that a schema function describes. */
export type DataOf<Define extends () => Schema> = fields.SchemaField.InitializedData<ReturnType<Define>>;

type Present<Value> = { required: true; nullable: false; initial: Value };
type Optional = { required: true; nullable: true; initial: null };
type NumberBounds = { min?: number; max?: number };

/** Foundry moves a stored value that is past a bound to that bound, so its document still opens. */
const wholeNumberOptions = (bounds: NumberBounds): Required<NumberBounds> & { integer: true } => ({
  integer: true,
  min: -MAX_COUNT,
  max: MAX_COUNT,
  ...bounds,
});

export const integer = (initial = 0, bounds: NumberBounds = {}): fields.NumberField<Present<number>> =>
  new fields.NumberField({ ...wholeNumberOptions(bounds), required: true, nullable: false, initial });

export const optionalInteger = (bounds: NumberBounds = {}): fields.NumberField<Optional> =>
  new fields.NumberField({ ...wholeNumberOptions(bounds), required: true, nullable: true, initial: null });

const LEVEL_BOUNDS = { min: -MAX_LEVEL, max: MAX_LEVEL };
export const SERIAL_BOUNDS = { min: -MAX_SERIAL, max: MAX_SERIAL };

/** A level on the ladder, or a modifier. */
export const level = (initial = 0, bounds: NumberBounds = {}): fields.NumberField<Present<number>> =>
  integer(initial, { ...LEVEL_BOUNDS, ...bounds });

/** A place in a log, a revision or a world time. */
export const serial = (initial = 0): fields.NumberField<Present<number>> => integer(initial, SERIAL_BOUNDS);

export const text = (initial = ""): fields.StringField<Present<string>> =>
  new fields.StringField({ required: true, nullable: false, initial });

export const html = (): fields.HTMLField<Present<string>> =>
  new fields.HTMLField({ required: true, nullable: false, initial: "" });

export const flag = (initial = false): fields.BooleanField<Present<boolean>> =>
  new fields.BooleanField({ required: true, nullable: false, initial });

/** One of `choices`; the first unless told otherwise. */
export const choice = <Choice extends string>(
  choices: readonly Choice[],
  initial: Choice = choices[0]!,
): fields.StringField<Present<string>, Choice | null | undefined, Choice, Choice> => {
  const limits: object = { choices: [...choices], blank: false };
  return new fields.StringField({ ...limits, required: true, nullable: false, initial });
};

export const group = <Fields extends Schema>(schema: Fields): fields.SchemaField<Fields> =>
  new fields.SchemaField<Fields>(schema);

export const optionalGroup = <Fields extends Schema>(schema: Fields): fields.SchemaField<Fields, Optional> =>
  new fields.SchemaField<Fields, Optional>(schema, { required: true, nullable: true, initial: null });

type Omissible = { required: false; nullable: true; initial: null };

/** For a group added to the rows of a keyed list, which macros may go on writing without it. Foundry 13 fills in nothing there. */
export const omissibleGroup = <Fields extends Schema>(schema: Fields): fields.SchemaField<Fields, Omissible> =>
  new fields.SchemaField<Fields, Omissible>(schema, { required: false, nullable: true, initial: null });

export const list = <Element extends fields.DataField.Any>(element: Element): fields.ArrayField<Element> =>
  new fields.ArrayField<Element>(element);

/** A list keyed by id. Foundry merges these row by row, where it would replace an array whole. */
export const keyed = <Fields extends Schema>(schema: Fields): fields.TypedObjectField<fields.SchemaField<Fields>> =>
  new fields.TypedObjectField(group(schema));

type Absent = { required: false; nullable: false };

/** For a field that few rows of a keyed list have. The rest store nothing for it. */
export const omissibleText = (): fields.StringField<Absent> =>
  new fields.StringField({ required: false, nullable: false });

export const omissibleFlag = (): fields.BooleanField<Absent> => {
  const unset: object = { initial: undefined };
  return new fields.BooleanField({ ...unset, required: false, nullable: false });
};

/** For a number added to the rows of a keyed list, which macros may go on writing without it. */
export const omissibleInteger = (initial: number, bounds: NumberBounds): fields.NumberField<Absent> => {
  const options: object = { ...wholeNumberOptions(bounds), initial };
  return new fields.NumberField({ ...options, required: false, nullable: false });
};
