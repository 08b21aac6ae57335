// Short forms of Foundry's fields, none of which is nullable or optional unless its name says so.
import fields = foundry.data.fields;

export type Schema = fields.DataSchema;
/** The data that a schema function describes. */
export type DataOf<Define extends () => Schema> = fields.SchemaField.InitializedData<ReturnType<Define>>;

type Present<Value> = { required: true; nullable: false; initial: Value };
type Optional = { required: true; nullable: true; initial: null };
type Bounds = { min?: number; max?: number };

export const integer = (initial = 0, bounds: Bounds = {}): fields.NumberField<Present<number>> =>
  new fields.NumberField({ required: true, nullable: false, initial, ...{ integer: true, ...bounds } });

export const optionalInteger = (bounds: Bounds = {}): fields.NumberField<Optional> =>
  new fields.NumberField({ required: true, nullable: true, initial: null, ...{ integer: true, ...bounds } });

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
): fields.StringField<Present<string>, Choice | null | undefined, Choice, Choice> =>
  new fields.StringField({ required: true, nullable: false, initial, ...{ choices: [...choices], blank: false } });

export const group = <Fields extends Schema>(schema: Fields): fields.SchemaField<Fields> =>
  new fields.SchemaField<Fields>(schema);

export const optionalGroup = <Fields extends Schema>(schema: Fields): fields.SchemaField<Fields, Optional> =>
  new fields.SchemaField<Fields, Optional>(schema, { required: true, nullable: true, initial: null });

export const list = <Element extends fields.DataField.Any>(element: Element): fields.ArrayField<Element> =>
  new fields.ArrayField<Element>(element);

/** A list keyed by id. Foundry merges these row by row, where it would replace an array whole. */
export const keyed = <Fields extends Schema>(schema: Fields): fields.TypedObjectField<fields.SchemaField<Fields>> =>
  new fields.TypedObjectField(group(schema));
