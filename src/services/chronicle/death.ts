// A Chosen's death: its card, their belongings, and their successor.
import { appearanceOf, speakerOf } from "../../data/actor/appearance";
import { bandOf } from "../../data/actor/band";
import { storedAnnals } from "../../data/chronicle/annals";
import { isFiled, storedHistory } from "../../data/history/journal";
import { DeathCardModel } from "../../data/message/chronicle";
import type { Write } from "../../host/commands/command";
import { defineCommand } from "../../host/commands/requests";
import { t } from "../../host/i18n";
import { refuse, requireCharacter, requireOwner } from "../../host/refusal";
import { findActor, SYSTEM_ID } from "../../host/system";
import { deathKey, type Known } from "../../rules/chronicle/facts";
import { valueAt } from "../../rules/plain-data";
import { moveAsSpoils } from "../band/moving";
import { spoilsOf } from "../band/spoils";
import { actorAt } from "../health/actor-step";

export const deathOfActor = (uuid: string): Known<"death"> | undefined => storedAnnals().find(deathKey(uuid), "death");

function postDeath(actor: Actor, _id: string): Promise<unknown> {
  const { uuid, name, img } = appearanceOf(actor);
  return ChatMessage.create(
    { _id, type: "death", speaker: speakerOf(actor), system: { uuid, name, img } },
    { keepId: true },
  );
}

/** Posts the card of each death that the latest step tells, and deletes those of deaths that have been taken back. */
export function deathCardWrites(): Write[] {
  const annals = storedAnnals();
  const told = Object.keys(storedHistory().steps.findLast(({ id }) => isFiled(id))?.tale?.facts ?? {});
  const posts = told.flatMap((key): Write[] => {
    const death = annals.find(key, "death");
    const actor = findActor(death?.who.uuid);
    return death && actor && !game.messages.has(death.card) ? [() => postDeath(actor, death.card)] : [];
  });
  const untrue = game.messages.filter(
    ({ id, system }) =>
      system instanceof DeathCardModel && annals.knows(deathKey(system.uuid)) && deathOfActor(system.uuid)?.card !== id,
  );
  return [...posts, ...untrue.map((card) => () => card.delete())];
}

function requireDead(actor: Actor, user: User = game.user): void {
  requireOwner(requireCharacter(actor), user);
  if (!actor.system.health.dead) refuse("notDead", { name: actor.name });
}

/** Moves all that one of the dead carried to their band's hoard. */
export async function bequeath(actor: Actor): Promise<void> {
  requireDead(actor);
  const band =
    bandOf(actor) ??
    findActor(deathOfActor(actor.uuid ?? "")?.band?.id) ??
    refuse("noBandToInherit", { name: actor.name });
  const lots = spoilsOf([actor]);
  await moveAsSpoils(lots.length ? lots : refuse("nothingLeft", { name: actor.name }), band, true);
}

export const successorOf = (uuid: string): Actor | undefined =>
  game.actors.find((actor) => valueAt(actor._source, `flags.${SYSTEM_ID}.succeeds`) === uuid);

const requestSuccessor = defineCommand<string>("makeSuccessor", {
  subject: (uuid) => `${uuid} successor`,
  authorise: (uuid, user) => requireDead(actorAt(uuid), user),
  followUp(uuid, { id }) {
    const { name, ownership, folder } = actorAt(uuid).toObject();
    const flags = { [SYSTEM_ID]: { succeeds: uuid } };
    const data = {
      _id: id,
      name: t("Chronicle.Death.successorName", { name }),
      type: "chosen" as const,
      ownership,
      folder,
      flags,
    };
    return successorOf(uuid) ? [] : [() => Actor.create(data as Actor.CreateData, { keepId: true })];
  },
});

/** Makes a new Chosen for the players of one who has died, since a player may not create actors. With no GM online it waits. */
export async function makeSuccessor(actor: Actor): Promise<Actor | undefined> {
  requireDead(actor);
  if (!successorOf(actor.uuid ?? "")) await requestSuccessor(actor.uuid ?? "");
  return successorOf(actor.uuid ?? "");
}
