import { h, icon } from "../html.mjs";
import { fromUuid } from "../uuid.mjs";
import { getDragEventData } from "./drag-drop.mjs";

const CONTENT_LINKS = {
  pattern: /@UUID\[([^#\]]+)(?:#[^\]]+)?\](?:{([^}]+)})?/g,
  async enricher([, uuid, name], { relativeTo }) {
    const linked = await fromUuid(uuid, { relative: relativeTo });
    return linked?.toAnchor({ name }) ?? h("a.content-link.broken", {}, icon("link-slash"), name ?? uuid);
  },
};

async function enrich(root, { pattern, enricher, id, onRender }, options) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes) {
    for (const match of [...node.data.matchAll(pattern)].reverse()) {
      const element = await enricher(match, options);
      if (!element) continue;
      const matched = node.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(id && onRender ? h("enriched-content", { enricher: id }, element) : element);
    }
  }
}

export class TextEditor {
  static getDragEventData = getDragEventData;

  static get implementation() {
    return TextEditor;
  }

  static async enrichHTML(content, options = {}) {
    const template = Object.assign(h("template"), { innerHTML: content ?? "" });
    if (!options.secrets)
      for (const secret of template.content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    for (const config of [CONTENT_LINKS, ...CONFIG.TextEditor.enrichers])
      await enrich(template.content, config, options);
    return template.innerHTML;
  }
}

/** Calls its enricher's `onRender` each time it enters the page. */
export class HTMLEnrichedContentElement extends HTMLElement {
  connectedCallback() {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}
