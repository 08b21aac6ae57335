/** The data of an Item of this model, or null for any other value. */
export function modelOf<Model>(item: unknown, model: abstract new (...args: never) => Model): Model | null {
  const system: unknown = item instanceof Item ? item.system : null;
  return system instanceof model ? system : null;
}
