// Experience and Passion Points for all or some of a band. The card is the commit, and the actors follow it.
import { appearanceOf, publicName } from "../../data/actor/appearance";
import type { Band } from "../../data/actor/band";
import { ChosenModel } from "../../data/actor/chosen";
import { AwardCardModel } from "../../data/message/award";
import type { Write } from "../../host/commands/command";
import { cardIdFor } from "../../host/commands/request-model";
import { defineCommand } from "../../host/commands/requests";
import { removal } from "../../host/generation";
import { refuse, requireCharacter, requireGM, requireOptions } from "../../host/refusal";
import { findActor } from "../../host/system";
import { requireCounts } from "../../rules/errors";
import { newLine } from "../character/ledger";
import { newEvent } from "../health/events";
import { isDead, lostFrom, membersOf, requireBand } from "./band";

export interface AwardOptions {
  experience?: number;
  passion?: number;
  /** Every living member, if left out. */
  members?: Actor[];
  note?: string;
}

type Amounts = Record<"experience" | "passion", number>;
type Award = Amounts & { band: string; members: string[]; note: string };

/** What a member gains of what is offered. An NPC keeps no ledger, and nobody holds more than their Passion Points. */
export function shareOf({ system }: Actor, { experience, passion }: Amounts): Amounts {
  const room = Math.max(0, system.passionPoints.max - system.health.pointsHeld);
  return { experience: system instanceof ChosenModel ? experience : 0, passion: Math.min(passion, room) };
}

function awardAt(id: string): AwardCardModel | null {
  const card = game.messages.get(id);
  return card?.system instanceof AwardCardModel && card.author?.isGM ? card.system : null;
}

/** The writes that would make each member's ledger and log agree with the card. */
function shareWrites(key: string): Write[] {
  const { shares = [], note = "", undone = false } = awardAt(key) ?? {};
  return shares.flatMap(({ uuid, experience, passion }) => {
    const actor = findActor(uuid);
    if (!actor) return [];
    const hasLine = actor.system instanceof ChosenModel && key in actor.system.experience;
    const event = actor.system.log[key];
    const [linePath, eventPath] = [`system.experience.${key}`, `system.log.${key}`];
    const changes: object = undone
      ? {
          ...(hasLine && removal("system.experience", key)),
          ...(event && !event.undone && { [eventPath]: { ...event, undone } }),
        }
      : {
          ...(experience && !hasLine && { [linePath]: newLine(actor, { amount: experience, note }) }),
          ...(passion && !event && { [eventPath]: newEvent(actor, { kind: "award", amount: passion, note }) }),
        };
    return Object.keys(changes).length ? [() => actor.update(changes)] : [];
  });
}

const lostMembers = (band: Band): string[] => lostFrom(band).filter((uuid) => band.system.members.includes(uuid));

function droppingWrites(uuid: string): Write[] {
  const band = requireBand(findActor(uuid));
  const members = membersOf(band).map((member) => member.uuid ?? "");
  return lostMembers(band).length ? [() => band.update({ system: { members } })] : [];
}

const requestAward = defineCommand<Award, Award>("awardBand", {
  subject: (award) => JSON.stringify(award),
  prepare: (award) => award,
  authorise: (_award, user) => requireGM(user),
  commit(award, { id, user }) {
    const band = requireBand(findActor(award.band));
    const members = award.members.flatMap((uuid) => findActor(uuid) ?? []);
    const shares = members.map((member) => ({ ...appearanceOf(member), ...shareOf(member, award) }));
    if (!shares.some(({ experience, passion }) => experience || passion)) refuse("nobodyGains");
    const { note, passion } = award;
    const system = { band: appearanceOf(band), note, passion, shares, lost: lostMembers(band).length };
    return [() => ChatMessage.create({ _id: cardIdFor(id), type: "award", author: user.id, system }, { keepId: true })];
  },
  isCommitted: (_award, { id }) => game.messages.has(cardIdFor(id)),
  followUp: ({ band }, { id }) => [...shareWrites(cardIdFor(id)), ...droppingWrites(band)],
});

/** GM only. Gives each member this much experience and these Passion Points, and gives the card that says so. */
export async function awardBand(band: Actor, options: AwardOptions): Promise<ChatMessage> {
  requireGM();
  const everyone = membersOf(requireBand(band));
  const living = everyone.filter((actor) => !isDead(actor));
  const { experience = 0, passion = 0, members = living, note = "" } = requireOptions(options);
  requireCounts({ experience, passion });
  if (typeof note !== "string") refuse("needsWords", { field: "note" });
  if (!experience && !passion) refuse("emptyAward");
  if (!Array.isArray(members) || !members.length) refuse("nobodyAwarded");
  const stranger = members.map(requireCharacter).find((actor) => !everyone.includes(actor));
  if (stranger) refuse("notInBand", { name: publicName(stranger), band: band.name });
  const uuids = [...new Set(members.map(({ uuid }) => uuid ?? ""))];
  const id = await requestAward({ band: band.uuid ?? "", members: uuids, experience, passion, note: note.trim() });
  return game.messages.get(cardIdFor(id)) ?? refuse("noCard");
}

const requestUndo = defineCommand<string, string>("undoAward", {
  subject: (id) => `${id} undo`,
  prepare: (id) => id,
  authorise: (_id, user) => requireGM(user),
  commit(id) {
    const { parent, undone } = awardAt(id) ?? refuse("noCard");
    return undone ? [] : [() => parent.update({ system: { undone: true } })];
  },
  followUp: shareWrites,
});

/** GM only. Takes an award back from everyone on its card. */
export async function undoAward(card: ChatMessage): Promise<void> {
  requireGM();
  await requestUndo(awardAt(card?.id ?? "")?.parent.id ?? refuse("noCard"));
}
