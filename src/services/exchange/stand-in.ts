// With no GM online, an attacker posts a card of their own and marks their own actor. The GM takes both over later.
import { ExchangeModel } from "../../data/message/exchange";
import { converge } from "../../host/commands/command";
import type { Asker, Write } from "../../host/commands/command";
import { cardIdFor } from "../../host/commands/request-model";
import { removal } from "../../host/generation";
import { findActor, SYSTEM_ID } from "../../host/system";
import type { Effect } from "../../rules/exchange/effects";
import type { Play } from "../../rules/exchange/exchange";
import type { Fighter } from "../../rules/exchange/fighter";
import { safeTogether, statusWrites } from "../health/statuses";
import { committed, findExchange, isKeptByGM } from "./card";
import { effectWrites } from "./effects";

/** One attacker's part in an attack. */
export interface Part {
  attacker: string;
  weaponId: string;
  targets: string[];
}

/** An attacker as they were when the dice were thrown. `order` is that of the next event in their log. */
export interface Moment {
  order: number;
  stances: Fighter["stances"];
}

/** The same name as the card's first step, so that a throw counts once whoever writes it. */
const stepName = ({ id }: Asker): string => `${cardIdFor(id)}-1`;

/** The card that the asker posted. */
export function standInOf({ id, user }: Asker): ExchangeModel | null {
  const exchange = findExchange(cardIdFor(id));
  return exchange?.parent.author === user && !isKeptByGM(exchange.parent) ? exchange : null;
}

/** The cards that no GM has taken over yet, on which this fighter attacks. */
export const attacksWaiting = (uuid: string): ChatMessage[] =>
  game.messages.filter(
    (card) =>
      card.system instanceof ExchangeModel &&
      !isKeptByGM(card) &&
      Object.values(card.system.strikes).some(({ attacker }) => attacker.uuid === uuid),
  );

export const hasThrown = ({ attacker, weaponId }: Part, asker: Asker): boolean =>
  findActor(attacker)?.items.get(weaponId)?.getFlag(SYSTEM_ID, "lastThrow") === stepName(asker);

/** A move is paid for only once a GM has accepted it, so that a refusal has nothing to give back. */
const isCost = ({ kind }: Effect): boolean => kind === "event";

/** Marks the attackers, and then strikes the effects off the card. Any that it still lists are the GM's to write. */
export async function markAttackers({ effects }: Play, asker: Asker): Promise<void> {
  await converge(() =>
    effectWrites(
      effects.filter((effect) => !isCost(effect)),
      stepName(asker),
    ),
  );
  await standInOf(asker)?.parent.update({ system: { step: { effects: "[]" } } });
}

/** The GM takes the card over, and keeps nothing of what its author may have written on it. */
export function takeOverWrite(standIn: ExchangeModel, play: Play, asker: Asker): Write {
  const extra = Object.keys(standIn.strikes).filter((id) => !play.strikes[id]);
  const effects = standIn.step.effects === "[]" ? play.effects.filter(isCost) : play.effects;
  const changes = { author: game.user.id, system: committed({ ...play, effects }, asker) };
  return () =>
    standIn.parent.update(
      Object.assign(foundry.utils.flattenObject(changes), ...extra.map((id) => removal("system.strikes", id))),
    );
}

function unmarkWrites(part: Part, moment: Moment | undefined, asker: Asker): Write[] {
  const { attacker: uuid, weaponId } = part;
  if (hasThrown(part, asker)) return effectWrites([{ kind: "throw", uuid, weaponId, count: -1 }], `${asker.id}-back`);
  const actor = findActor(uuid);
  const isOnlyAttack = standInOf(asker) && attacksWaiting(uuid).length === 1;
  if (!actor || !moment || !isOnlyAttack) return [];
  return safeTogether(
    actor,
    statusWrites(actor, { engaged: !!moment.stances.engaged, berserk: !!moment.stances.berserk }),
  );
}

/** Takes back an attack that the GM's tab refuses: first the throw and the stances, and then the card. */
export function withdrawWrites(parts: Part[], moments: Moment[], asker: Asker): Write[] {
  const writes = parts.flatMap((part, index) => unmarkWrites(part, moments[index], asker));
  const card = standInOf(asker)?.parent;
  return writes.length || !card ? writes : [() => card.delete()];
}
