// A large world has thousands of unlinked tokens, and a round must visit only the few that anything has happened to.
import { findDocument } from "./system";

const hasOwnState = ({ actorLink, _source: { delta } }: TokenDocument): boolean =>
  !actorLink && !!(delta?.effects?.length || (delta?.system && ("log" in delta.system || "round" in delta.system)));

/** The uuids of the tokens that may have wounds or statuses of their own. */
const touched = new Set<string>();

function note(token: TokenDocument | null | undefined): void {
  if (token && hasOwnState(token) && token.uuid) touched.add(token.uuid);
}

const noteScene = (scene: Scene): void => scene.tokens.forEach(note);

/** Call it once the world's documents exist, before anything asks who is in play. */
export function trackActorsInPlay(): void {
  game.scenes.forEach(noteScene);
  Hooks.on("createScene", noteScene);
  Hooks.on("updateScene", noteScene);
  Hooks.on("createToken", note);
  Hooks.on("updateToken", note);
  Hooks.on("updateActor", ({ token }) => note(token));
  Hooks.on("createActiveEffect", ({ parent }) => note(parent instanceof Actor ? parent.token : null));
}

/** World actors, and tokens' actors with wounds or statuses of their own. Any other token shows its base actor's. */
export function actorsInPlay(): Actor[] {
  const ofTokens = [...touched].flatMap((uuid) => {
    const token = findDocument(uuid);
    if (token instanceof TokenDocument && hasOwnState(token)) return token.actor ?? [];
    touched.delete(uuid);
    return [];
  });
  return [...game.actors, ...ofTokens];
}
