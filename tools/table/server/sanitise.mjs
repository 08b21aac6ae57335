import sanitizeHtml from "sanitize-html";
import { ALLOWED_HTML_ATTRIBUTES, ALLOWED_HTML_TAGS, EMBEDDED } from "../common/constants.mjs";
import { getProperty, setProperty } from "../common/objects.mjs";

const CORE_HTML_FIELDS = {
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
  ActiveEffect: ["description"],
  RollTable: ["description"],
  TableResult: ["description"],
};
const OPTIONS = {
  allowedTags: ALLOWED_HTML_TAGS,
  allowedAttributes: ALLOWED_HTML_ATTRIBUTES,
  allowedSchemesByTag: { img: ["http", "https", "data"] },
  parseStyleAttributes: false,
};

/** @type {(manifest: any, kind: string, data: any, type?: string) => void} Cleans a source or an update in place. */
export function sanitise(manifest, kind, data, type = data.type) {
  const declared = manifest.documentTypes?.[kind]?.[type]?.htmlFields ?? [];
  for (const path of [...(CORE_HTML_FIELDS[kind] ?? []), ...declared.map((field) => `system.${field}`)]) {
    const html = getProperty(data, path);
    if (html && typeof html === "string") setProperty(data, path, sanitizeHtml(html, OPTIONS));
  }
  for (const [childKind, field] of Object.entries(EMBEDDED[kind] ?? {})) {
    for (const child of data[field] ?? []) sanitise(manifest, childKind, child);
  }
}
