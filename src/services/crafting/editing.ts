import { ArtifactModel, findArtifact } from "../../data/item/artifact";
import type { Design } from "../../data/item/find-designs";
import { listWords } from "../../host/i18n";
import { refuse, refuseIf, requireOwner } from "../../host/refusal";

/** Makes one update of an artifact or plans. Where a plain update would only show a notice, this rejects. */
export async function edit(design: Design, changes: Record<string, unknown>): Promise<void> {
  requireOwner(design.parent);
  refuseIf(design.whyCannotEdit(foundry.utils.expandObject(changes)));
  await design.parent.update(changes);
}

/** The row that a caller named by its key. */
export function rowAt<Row>(rows: Record<string, Row>, key: unknown): Row {
  const row = typeof key === "string" && Object.hasOwn(rows, key) ? rows[key] : undefined;
  return row ?? refuse("noSuchRow", { key: String(key), keys: listWords(Object.keys(rows)) || "–" });
}

/** A yes or no that came from a macro, which may have given anything at all. */
export const requireBoolean = (field: string, value: unknown): boolean =>
  typeof value === "boolean" ? value : refuse("needsBoolean", { field });

export const artifactAt = (uuid?: string | null): ArtifactModel => findArtifact(uuid ?? "") ?? refuse("artifactGone");
