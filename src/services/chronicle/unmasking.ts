// A foe who was hidden is named in the chronicle once the players have seen them, or once the GM says so.
import { publicName } from "../../data/actor/appearance";
import { storedAnnals } from "../../data/chronicle/annals";
import { isFiled } from "../../data/history/journal";
import type { Write } from "../../host/commands/command";
import { defineCommand } from "../../host/commands/requests";
import { refuse } from "../../host/refusal";
import { open } from "../../host/secrets";
import { findActor, findDocument } from "../../host/system";
import { battleIdOf, type Annals, type Evening } from "../../rules/chronicle/annals";
import { peopleNamedIn, type Person } from "../../rules/chronicle/facts";
import { headingNow, Scribe, storeTales } from "./scribe";

/** GM only. The name behind a mask, or undefined if the key is missing. */
export function nameBehind({ tales }: Annals, mask: string): string | undefined {
  const own = tales.filter(({ evening, masked }) => masked && mask.startsWith(evening));
  return own.map(({ masked }) => open<Record<string, string>>(masked!)?.[mask]).findLast(Boolean);
}

/** Unmasking is no play, so it begins no new evening and keeps none open. */
function nameWrites(id: string, names: [mask: string, name: string][]): Write[] {
  const { evening, at, endsEvening } = storedAnnals().tales.at(-1)!;
  const scribe = new Scribe({ ...headingNow(id), evening, at, endsEvening, hoards: undefined });
  for (const [mask, name] of names) scribe.add(mask, { kind: "name", name });
  return [() => storeTales([scribe.tale], id)];
}

/**
 * The name under which someone is now in sight, or "". An actor of the world's own may come on stage again as someone
 * else, so they are unmasked only while the evening or the battle lasts.
 */
function nameInSight({ uuid, mask = "" }: Person, isRecent: boolean): string {
  const [actor, figure] = [findActor(uuid), findDocument(mask.split(" ")[1])];
  const listings = game.combats.contents.flatMap(({ combatants }) => combatants.filter((one) => one.actor === actor));
  if (!actor || !(isRecent || actor.isToken) || listings.some(({ hidden }) => hidden)) return "";
  if (!(figure instanceof TokenDocument)) return listings.length ? publicName(actor) : "";
  return !figure.hidden && (figure.parent?.active || listings.length) ? publicName(figure) : "";
}

/** The write that names everyone who has come into sight. */
export function unmaskingWrites(): Write[] {
  const annals = storedAnnals();
  const tonight = annals.eveningAt(Date.now());
  const withMasks = new Set(annals.tales.flatMap(({ masked, evening }) => (masked ? evening : [])));
  const namesIn = ({ id, facts }: Evening): [string, string][] =>
    facts.flatMap((fact) => {
      const masked = peopleNamedIn(fact).filter(({ mask }) => mask && !annals.stands(mask));
      const isRecent = id === tonight || game.combats.has(battleIdOf(fact) ?? "");
      return masked.map((one): [string, string] => [one.mask!, nameInSight(one, isRecent)]).filter(([, name]) => name);
    });
  const names = annals.evenings.filter(({ id }) => withMasks.has(id)).flatMap(namesIn);
  return names.length ? nameWrites(foundry.utils.randomID(), names) : [];
}

/** GM only. Names in the chronicle those who wore these masks. */
export const unmask = defineCommand<string[]>("unmask", {
  subject: (masks) => `unmask ${masks}`,
  commit(masks, { id }) {
    const annals = storedAnnals();
    const due = masks.filter((mask) => !annals.stands(mask));
    const names = due.map((mask): [string, string] => [mask, nameBehind(annals, mask) ?? refuse("nameSealed")]);
    return names.length ? nameWrites(id, names) : [];
  },
  isCommitted: (_masks, { id }) => isFiled(id),
});
