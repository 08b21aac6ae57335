// A large world has thousands of unlinked tokens, and few of them differ from their base actor. Foundry 14 builds a
// token's actor on first use, so the rest are neither visited nor built.
import { findDocument, isCharacter } from "./system";

/** What an unlinked token stores of its own. */
type Delta = TokenDocument["_source"]["delta"];

const hasOwnState = (own: Delta): boolean =>
  !!(own?.effects?.length || (own?.system && ("log" in own.system || "round" in own.system)));

const isTouched = ({ actorLink, _source: { delta } }: TokenDocument): boolean =>
  !actorLink && (hasOwnState(delta) || !!delta?.items?.length);

/** The uuids of the tokens that may have wounds, statuses or Items of their own. */
const touched = new Set<string>();
let hasSearched = false;

function note(token: TokenDocument | null | undefined): void {
  if (token && isTouched(token) && token.uuid) touched.add(token.uuid);
}

const noteScene = (scene: Scene): void => scene.tokens.contents.forEach(note);

/** Call it at `init`, so that the list is up to date when any other listener of ours runs. */
export function trackActorsInPlay(): void {
  Hooks.on("createScene", noteScene);
  Hooks.on("updateScene", noteScene);
  Hooks.on("createToken", note);
  Hooks.on("updateToken", note);
  Hooks.on("updateActor", ({ token }) => note(token));
  Hooks.on("createActiveEffect", ({ parent }) => note(parent instanceof Actor ? parent.token : null));
  for (const hook of ["createItem", "updateItem"] as const) Hooks.on(hook, ({ actor }: Item) => note(actor?.token));
}

/** World actors, and the actors of those unlinked tokens whose own wounds, statuses or Items pass `test`. */
export function actorsWith(test: (own: Delta) => unknown): Actor[] {
  if (!hasSearched) game.scenes.forEach(noteScene);
  hasSearched = true;
  const ofTokens = [...touched].flatMap((uuid) => {
    const token = findDocument(uuid);
    if (token instanceof TokenDocument && isTouched(token)) return test(token._source.delta) ? (token.actor ?? []) : [];
    touched.delete(uuid);
    return [];
  });
  return [...game.actors, ...ofTokens];
}

/** The characters that may have wounds or statuses of their own. Any other token only shows those of its base actor. */
export const actorsInPlay = (): Actor[] => actorsWith(hasOwnState).filter(isCharacter);

/** The tokens whose actor this client has built. They are held weakly, so that deleted ones can be freed. */
const built = new Set<WeakRef<TokenDocument>>();
const isListed = new WeakSet<TokenDocument>();

/** Call it whenever an actor's data is prepared. */
export function notePrepared({ token }: Actor): void {
  if (!token || isListed.has(token)) return;
  isListed.add(token);
  built.add(new WeakRef(token));
}

/** The actors that hold derived data on this client. Any other token's will be prepared when it is first used. */
export function preparedActors(): Actor[] {
  const ofTokens = [...built].flatMap((reference) => {
    const token = reference.deref();
    if (!token) built.delete(reference);
    return token && !token.actorLink && findDocument(token.uuid) === token ? (token.actor ?? []) : [];
  });
  return [...game.actors, ...ofTokens];
}
