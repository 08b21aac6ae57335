import { h } from "../html.mjs";
import { request } from "../socket.mjs";
import { DialogV2 } from "./dialog.mjs";

async function manageFiles(action, source, target, options = {}) {
  const { result, error } = await request("files", { action, source, target, options });
  if (error) throw new Error(error);
  return result;
}

/** Foundry's window browses the server's files. This one only asks for a path. */
export class FilePicker {
  static get implementation() {
    return FilePicker;
  }

  static browse = (source, target, options) => manageFiles("browse", source, target, options);
  static createDirectory = (source, target, options) => manageFiles("createDirectory", source, target, options);
  static configurePath = (source, target, options) => manageFiles("configurePath", source, target, options);

  /** As in Foundry, a failure gives `false` and does not reject. */
  static async upload(source, path, file, _body, { notify = true } = {}) {
    const bytes = [...new Uint8Array(await file.arrayBuffer())];
    try {
      const answer = await manageFiles("upload", source, path, { name: file.name, bytes });
      if (notify) ui.notifications.info(answer.message);
      return answer;
    } catch (error) {
      if (notify) ui.notifications.error(foundry.utils.escapeHTML(error.message));
      return false;
    }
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
