// Experience and Passion Points for all or some of a band.
import { appearanceOf, publicName } from "../../data/actor/appearance";
import type { Band } from "../../data/actor/band";
import { ChosenModel } from "../../data/actor/chosen";
import { storedHistory } from "../../data/history/journal";
import { sharePart } from "../../data/message/award";
import { cardIdFor } from "../../host/commands/stored-requests";
import { counted, listWords, t } from "../../host/i18n";
import { refuse, requireCharacter, requireGM, requireOptions } from "../../host/refusal";
import { findActor } from "../../host/system";
import { eventEffects, type NewEvents } from "../../rules/conditions/log";
import { requireCounts } from "../../rules/errors";
import { effectOn, inPart, type Effect } from "../../rules/history/effects";
import { lineEffect } from "../character/ledger";
import { cardOfStep } from "../history/cards";
import { defineStep, stepWords } from "../history/steps";
import { stepBehind, undoStep } from "../history/undo";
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
function shareOf({ system }: Actor, { experience, passion }: Amounts): Amounts {
  const room = Math.max(0, system.passionPoints.max - system.health.pointsHeld);
  return { experience: system instanceof ChosenModel ? experience : 0, passion: Math.min(passion, room) };
}

const lostMembers = (band: Band): string[] => lostFrom(band).filter((uuid) => band.system.members.includes(uuid));

/** A member's ledger line and log event both have the card's id as their key. */
function shareEffects(member: Actor, { experience, passion }: Amounts, key: string, note: string): Effect[] {
  const uuid = member.uuid ?? "";
  const event: NewEvents = passion ? { [key]: { kind: "award", amount: passion, note } } : {};
  return [
    ...inPart(sharePart(uuid, "experience"), experience ? [lineEffect(member, key, { amount: experience, note })] : []),
    ...inPart(sharePart(uuid, "passion"), eventEffects(uuid, member.system, event)),
  ];
}

export function awardWords(name: string, { experience, passion, note }: Amounts & { note: string }): string {
  const gains = [
    experience && t("Award.experienceGained", { count: experience }),
    passion && counted("Award.passionGained", passion),
  ];
  return stepWords("awardBand", { name, gain: listWords([...gains, note]) });
}

const requestAward = defineStep<Award>("awardBand", {
  subject: (award) => JSON.stringify(award),
  decide(award, { id, user }) {
    const band = requireBand(findActor(award.band));
    const members = award.members.flatMap((uuid) => findActor(uuid) ?? []);
    const shares = members.map((member) => ({ ...appearanceOf(member), ...shareOf(member, award) }));
    if (!shares.some(({ experience, passion }) => experience || passion)) refuse("nobodyGains");
    const { note, passion } = award;
    const system = { band: appearanceOf(band), note, passion, shares, lost: lostMembers(band).length };
    return {
      summary: awardWords(band.name, award),
      actors: [award.band],
      effects: [
        ...members.flatMap((member, index) => shareEffects(member, shares[index]!, cardIdFor(id), note)),
        effectOn(
          "final",
          band.uuid,
          "system.members",
          membersOf(band).map(({ uuid }) => uuid),
        ),
      ],
      cards: [{ _id: cardIdFor(id), type: "award", author: user.id, system }],
    };
  },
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
  return cardOfStep(storedHistory().find(id));
}

/** GM only. Takes an award back from everyone on its card, with what was bought with it. */
export async function undoAward(card: ChatMessage): Promise<void> {
  requireGM();
  await undoStep(stepBehind(card, "award", "noCard").id);
}
