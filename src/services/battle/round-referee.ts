// The referee of a declared round, and whose dice each of its rolls counts as.
import { gmIds, type Audience } from "../../host/generation";
import type { Entrant } from "../../rules/battle/declaration";
import { CLAIMS } from "../../rules/battle/orders";
import type { RoundReferee } from "../../rules/battle/resolve";
import type { Appearance } from "../../rules/exchange/fighter";
import type { Hand } from "../../rules/rolls/rolls";
import { refereeWithHooks } from "../exchange/card";
import { throwUnasked } from "../rolls/dice";
import { claimOn } from "./roster";

/** The player whose dice these are: one who is here, and whose character it is, before any other. */
export function playerOf(actor: Actor): User | undefined {
  const owners = game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
  const claim = (user: User): number => CLAIMS.length * Number(user.active) + CLAIMS.indexOf(claimOn(actor, user));
  return owners.sort((a, b) => claim(b) - claim(a))[0];
}

/** `audience` is the GM's roll mode, which decides who sees the NPCs' dice. */
export function handIn(actor: Actor, { hidden }: Appearance, audience: Audience, gm: User): Hand {
  const player = playerOf(actor);
  if (player) return { roller: player.id ?? "", whisper: [], blind: false };
  // The dice and sums of a hidden foe would tell the players what it is.
  const { whisper, blind } = hidden && !audience.whisper.length ? { whisper: gmIds(), blind: false } : audience;
  return { roller: gm.id ?? "", whisper, blind };
}

/** A roll that is not among `dice` is thrown and added to them, as when someone is healed and can defend after all. */
export function roundReferee(
  card: ChatMessage,
  entrants: (Entrant & { actor: Actor })[],
  { dice, audience, gm }: { dice: Record<string, number[]>; audience: Audience; gm: User },
): RoundReferee {
  const hands = new Map(
    entrants.map(({ id, actor, fighter }) => [id, handIn(actor, fighter.appearance, audience, gm)]),
  );
  const fighters = new Map(entrants.map(({ fighter }) => [fighter.appearance.uuid, fighter]));
  return {
    ...refereeWithHooks(card),
    fighter: (uuid) => fighters.get(uuid) ?? null,
    diceFor: ({ key, roller }) => ({ faces: (dice[key] ??= throwUnasked().faces), ...hands.get(roller.id)! }),
  };
}
