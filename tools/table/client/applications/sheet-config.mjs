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

  static _sheetFor({ documentName, type }) {
    return registered.find(
      (entry) => entry.documentName === documentName && (!entry.types?.length || entry.types.includes(type)),
    )?.Sheet;
  }
}
