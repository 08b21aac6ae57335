// Cards name an actor by its token, so a token's name must follow the actor's unless it is a disguise.
import { findDocument } from "../../host/system";
import { tokenNameAfterRename } from "../../rules/character/names";

/** An NPC's token follows only if it has the whole name, since leaving out a part may be what hides the truth. */
export function prototypeNameAfterRename({ type, name: oldName, prototypeToken }: Actor, newName: string): string {
  const tokenName = prototypeToken.name ?? "";
  if (type === "chosen") return tokenNameAfterRename(tokenName, oldName, newName);
  return tokenName === oldName ? newName : tokenName;
}

/** The token's name for a Chosen that is being made, under a name of its own, as a copy of another. */
export function prototypeNameOfCopy({ name, prototypeToken, _stats }: Actor): string {
  const tokenName = prototypeToken.name ?? "";
  // An actor that is still in its compendium is found as an entry of the index, which has its name.
  const original: { name?: string } = Object(findDocument(_stats.duplicateSource ?? _stats.compendiumSource));
  return original.name ? tokenNameAfterRename(tokenName, original.name, name) : tokenName;
}

/** The names that an actor and its prototype token had before an update. */
export interface FormerNames {
  actor: string;
  token: string;
}

/** Renames a Chosen's placed tokens on every scene. An NPC's stay as the players met them. */
export async function renamePlacedTokens(actor: Actor, former: FormerNames): Promise<void> {
  if (actor.type !== "chosen" || actor.pack) return;
  const renamed = ({ name }: TokenDocument): string =>
    name === former.token
      ? actor.prototypeToken.name || actor.name
      : tokenNameAfterRename(name, former.actor, actor.name);
  const updates = game.scenes.map((scene) => {
    const tokens = scene.tokens.filter((token) => token.actorLink && token.actorId === actor.id);
    const changes = tokens.flatMap((token) =>
      renamed(token) === token.name ? [] : { _id: token.id, name: renamed(token) },
    );
    return changes.length ? scene.updateEmbeddedDocuments("Token", changes) : null;
  });
  await Promise.all(updates);
}
