export const SYSTEM_ID = "clan-crowe";

export const template = (name: string): string => `systems/${SYSTEM_ID}/templates/${name}.hbs`;

/** The build finds calls with a literal name, and ships those game-icons.net pictures. */
export const icon = (name: string): string => `systems/${SYSTEM_ID}/icons/${name}.svg`;

export const render = (name: string, context: object): Promise<string> =>
  foundry.applications.handlebars.renderTemplate(template(name), { ...context });

/** The document behind a stored uuid, or null once it is gone. Foundry throws for a token since linked. */
export function findDocument(uuid: string | null | undefined): unknown {
  try {
    return uuid ? foundry.utils.fromUuidSync(uuid) : null;
  } catch {
    return null;
  }
}

export function findActor(uuid: string | null | undefined): Actor | null {
  const found = findDocument(uuid);
  return found instanceof Actor ? found : null;
}

/** Whether this is a Chosen or an NPC. A band, like a module's own type of actor, has no traits or wounds. */
export const isCharacter = (value: unknown): value is Actor & { type: "chosen" | "npc" } =>
  value instanceof Actor && (value.type === "chosen" || value.type === "npc");

/** The character who has this Item. What lies in a band's hoard has none. */
export const bearerOf = ({ actor }: Item): Actor | null => (isCharacter(actor) ? actor : null);

export function findItem(uuid: string): Item | null {
  const found = findDocument(uuid);
  return found instanceof Item ? found : null;
}
