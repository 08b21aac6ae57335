// Forming a band, and who is in one.
import { bandOf, isBand, type Band } from "../../data/actor/band";
import { t } from "../../host/i18n";
import { refuse, requireCharacter, requireGM, requireOptions } from "../../host/refusal";
import { findActor, isCharacter } from "../../host/system";

export function requireBand(value: unknown): Band {
  return isBand(value) && !value.pack && findActor(value.uuid) ? value : refuse("notABand");
}

const charactersAt = (uuids: string[]): Actor[] => [...new Set(uuids)].map(findActor).filter(isCharacter);

/** Those who are still in the world, in the band's order. */
export const membersOf = (band: Band): Actor[] => charactersAt(band.system.members);
export const retainersOf = (band: Band): Actor[] => charactersAt(band.system.retainers);

/** By their wounds, or by the GM's mark on their token. */
export const isDead = ({ system, statuses }: Actor): boolean => system.health.dead || statuses.has("dead");

/** The members and retainers who are not dead. */
export const livingOf = (band: Band): Actor[] =>
  [...membersOf(band), ...retainersOf(band)].filter((actor) => !isDead(actor));

/** Whether this user owns the band, or anyone in it. */
export const isOfBand = (band: Band, user: User = game.user): boolean =>
  [band, ...membersOf(band), ...retainersOf(band)].some((actor) => actor.testUserPermission(user, "OWNER"));

/** Whether the band knows what this one of its number carries. A retainer's things are the GM's until a player can see them. */
export const carriesOpenly = (band: Band, actor: Actor): boolean =>
  !band.system.retainers.includes(actor.uuid ?? "") ||
  game.users.some((user) => !user.isGM && actor.testUserPermission(user, "OBSERVER"));

/** Whether the band's windows show this user the figures of one of its number. Who can read their sheet always sees them. */
export const seesFiguresIn = (band: Band, actor: Actor): boolean =>
  band.system.showsFigures || actor.testUserPermission(game.user, "OBSERVER");

/** The uuids of the members and retainers who have been deleted. */
export const lostFrom = ({ system }: Band): string[] =>
  [...system.members, ...system.retainers].filter((uuid) => !findActor(uuid));

/** The Chosen that players own, and that are in no band yet. */
export const unbandedChosen = (): Actor[] =>
  game.actors.filter((actor) => actor.type === "chosen" && actor.hasPlayerOwner && !bandOf(actor));

/** The uuid of someone who may join a band: a character in the world's own directory. */
export function recruitUuid(actor: Actor): string {
  requireCharacter(actor);
  return !actor.pack && !actor.isToken && findActor(actor.uuid)?.uuid
    ? (actor.uuid ?? "")
    : refuse("notInDirectory", { name: actor.name });
}

export interface BandOptions {
  name?: string;
  /** The players' Chosen that are in no band, if left out. */
  members?: Actor[];
  retainers?: Actor[];
}

/** GM only. Makes a band that every player can see. */
export async function formBand(options: BandOptions = {}): Promise<Actor> {
  requireGM();
  const { name = t("Band.defaultName"), members = unbandedChosen(), retainers = [] } = requireOptions(options);
  if (typeof name !== "string" || !name.trim()) refuse("needsName");
  if (!Array.isArray(members) || !Array.isArray(retainers)) refuse("notRecruits");
  const memberUuids = [...new Set(members.map(recruitUuid))];
  const retainerUuids = [...new Set(retainers.map(recruitUuid))].filter((uuid) => !memberUuids.includes(uuid));
  const band = await Actor.create({
    name: name.trim(),
    type: "band",
    system: { members: memberUuids, retainers: retainerUuids },
  });
  return band ?? refuse("requestBlocked");
}
