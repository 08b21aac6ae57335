/** Foundry's template.json may declare only these. */
const KINDS = ["Actor", "Item"];

/**
 * Describes the data models that are registered in a joined page, in template.json's form.
 * @type {(page: import("playwright-core").Page) => Promise<object>}
 */
export function describeModels(page) {
  return page.evaluate((kinds) => {
    const htmlPaths = (field, path) => {
      if (field instanceof foundry.data.fields.HTMLField) return [path.join(".")];
      if (field.element) return htmlPaths(field.element, [...path, "*"]);
      return Object.entries(field.fields ?? {}).flatMap(([name, child]) => htmlPaths(child, [...path, name]));
    };
    const describe = (kind) => {
      const models = Object.entries(CONFIG[kind].dataModels);
      return {
        types: models.map(([type]) => type),
        // Foundry reads these at the level of the document, not of the type.
        htmlFields: [...new Set(models.flatMap(([, model]) => htmlPaths(model.schema, [])))].sort(),
        ...Object.fromEntries(models.map(([type, model]) => [type, model.cleanData({})])),
      };
    };
    return Object.fromEntries(kinds.map((kind) => [kind, describe(kind)]));
  }, KINDS);
}
