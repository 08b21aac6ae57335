import { h } from "../html.mjs";
import { DialogV2 } from "./dialog.mjs";

/** Foundry's browses the server's files. This one asks for a path. */
export class FilePicker {
  static get implementation() {
    return FilePicker;
  }

  /** @param {{ current?: string, callback?: (path: string) => unknown }} options */
  constructor(options = {}) {
    this.options = options;
  }

  async browse() {
    const input = h("input", { type: "text", name: "path", value: this.options.current });
    const chosen = await DialogV2.input({
      window: { title: "Choose an Image" },
      content: h("div", {}, h("label.form-group", {}, "File path", input)),
    });
    if (chosen) this.options.callback?.(chosen.path);
  }
}
