// Foundry 14's separate browser windows, by id.
const windows = new Map();

/** @type {(id: string) => Document} The page of a detached window, which is opened if it is new. */
export function detachedPage(id) {
  if (windows.get(id)?.closed !== false) {
    const popup = open("", id, "popup,width=900,height=760");
    const { head, body } = popup.document;
    for (const { href } of document.querySelectorAll("link[rel=stylesheet]"))
      head.append(Object.assign(popup.document.createElement("link"), { rel: "stylesheet", href }));
    body.className = document.body.className;
    windows.set(id, popup);
  }
  return windows.get(id).document;
}
