const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** One line of text, such that Markdown shows it as it was typed. Not every forum honours a backslash before HTML. */
export const asMarkdown = (text: string): string =>
  text
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[\\`*_[\]#|~$@]/g, "\\$&")
    .replace(/[&<>]/g, (mark) => ENTITIES[mark]!)
    .replace(/^[-+=]/, "\\$&")
    .replace(/^(\d+)([.)])/, "$1\\$2");
