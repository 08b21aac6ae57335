// Reads stored HTML, such as a description. A parsed document runs no script and loads no picture.

const parse = (html: string): HTMLElement => new DOMParser().parseFromString(html, "text/html").body;

/** The words of some HTML on one line, with each link to a document as its label. */
export function plainText(html: string): string {
  const body = parse(html);
  for (const block of body.querySelectorAll("p, br, hr, li, div, td, th, h1, h2, h3, h4, h5, h6")) {
    block.before(" ");
    block.after(" ");
  }
  return (body.textContent ?? "")
    .replace(/@\w+\[[^[\]]*]{([^{}]*)}/g, "$1")
    .replace(/\s+/g, " ")
    .trim();
}

/** The HTML without the secret blocks that its owner has not revealed. */
export function withoutSecrets(html: string): string {
  if (!html.includes("secret")) return html;
  const body = parse(html);
  for (const block of body.querySelectorAll(".secret:not(.revealed)")) block.remove();
  return body.innerHTML;
}

/** Whether two pieces of HTML differ only in how they are spelt, as they do once Foundry has tidied one. */
export const isSameHtml = (a: string, b: string): boolean => parse(a.trim()).innerHTML === parse(b.trim()).innerHTML;

/** The paragraphs of some HTML as plain text. A link to a document stays as it is stored, so that it still works. */
export function paragraphsOf(html: string): { text: string; isSecret?: true }[] {
  if (!html) return [];
  const body = parse(html);
  for (const cell of body.querySelectorAll("td, th")) cell.after(" ");
  const paragraphs = [{ text: "", isSecret: false }];
  const visit = (node: Node, isSecret: boolean): void => {
    const element = node.nodeType === node.ELEMENT_NODE ? (node as Element) : null;
    const isBlock = element?.matches("p, br, hr, li, div, tr, section, blockquote, h1, h2, h3, h4, h5, h6");
    const isInside = isSecret || !!element?.matches(".secret:not(.revealed)");
    if (node.nodeType === node.TEXT_NODE) paragraphs.at(-1)!.text += node.textContent;
    if (isBlock) paragraphs.push({ text: "", isSecret: isInside });
    for (const child of node.childNodes) visit(child, isInside);
    if (isBlock) paragraphs.push({ text: "", isSecret });
  };
  visit(body, false);
  return paragraphs.flatMap(({ text, isSecret }) =>
    text.trim() ? { text: text.replace(/\s+/g, " ").trim(), ...(isSecret && { isSecret }) } : [],
  );
}

/** The HTML of plain paragraphs. Any markup in them stays text. */
export const paragraphsHtml = (paragraphs: { text: string; isSecret?: boolean }[]): string =>
  paragraphs
    .map(({ text, isSecret }) => {
      const paragraph = `<p>${foundry.utils.escapeHTML(text)}</p>`;
      return isSecret
        ? `<section class="secret" id="secret-${foundry.utils.randomID()}">${paragraph}</section>`
        : paragraph;
    })
    .join("");
