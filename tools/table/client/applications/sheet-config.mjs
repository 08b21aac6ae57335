const registered = [];

export class DocumentSheetConfig {
  static registerSheet({ documentName }, scope, Sheet, { types, makeDefault = false } = {}) {
    registered[makeDefault ? "unshift" : "push"]({ documentName, scope, Sheet, types });
  }

  static unregisterSheet({ documentName }, scope, Sheet) {
    const index = registered.findIndex(
      (entry) => entry.documentName === documentName && entry.scope === scope && entry.Sheet === Sheet,
    );
    if (index >= 0) registered.splice(index, 1);
  }

  /** A document can name a sheet of its own in `flags.core.sheetClass`, by its scope and its class's name. */
  static _sheetFor({ documentName, type, flags }) {
    const sheets = registered.filter(
      (entry) => entry.documentName === documentName && (!entry.types?.length || entry.types.includes(type)),
    );
    return (sheets.find(({ scope, Sheet }) => `${scope}.${Sheet.name}` === flags?.core?.sheetClass) ?? sheets[0])
      ?.Sheet;
  }
}
