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
