// The portrait and the token of the old actor.
import type { FileField } from "./parse-file";

export interface NewToken {
  name?: string;
  randomImg?: boolean;
  texture?: { src: string };
}

const PICTURE = /\.(avif|gif|jpe?g|png|svg|webp)(\?.*)?$/i;
const VIDEO = /\.(m4v|mp4|ogv|webm)(\?.*)?$/i;

/** A file in a system's folder would go when that system is uninstalled. */
function lastingPath({ value }: FileField): string {
  const path = typeof value === "string" ? value.trim() : "";
  return path.startsWith("systems/") ? "" : path;
}

/** A picture that Foundry will accept. */
export function pictureOf(field: FileField): { img?: string } {
  const img = lastingPath(field);
  return PICTURE.test(img) ? { img } : {};
}

/** A token's own name and art. The art may be a video, or a wildcard from which Foundry picks a file. */
export function importedToken(token: FileField): NewToken {
  const name = token.get("name").name();
  // Before generation 10, the art was under `img`.
  const src = lastingPath(token.get("texture").get("src")) || lastingPath(token.get("img"));
  const isWildcard = String(token.get("randomImg").value).trim().toLowerCase() === "true" && /[*{]/.test(src);
  const isFile = !src.includes("*") && (PICTURE.test(src) || VIDEO.test(src));
  return {
    ...(name && { name }),
    ...((isWildcard || isFile) && { texture: { src } }),
    ...(isWildcard && { randomImg: true }),
  };
}
