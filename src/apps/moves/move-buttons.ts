// An actor's moves as buttons, on its sheet and its token's HUD. Each knows whom it would strike, and the odds.
import { ownViewOf, type Figure } from "../../data/actor/appearance";
import { counted, percent, t } from "../../host/i18n";
import { worded } from "../../host/refusal";
import { asMove, draftStrike, whyCannotWield, whyIllegal } from "../../rules/exchange/draft";
import type { Fighter } from "../../rules/exchange/fighter";
import { isPointlessOn, usesLeft, whyPointless } from "../../rules/exchange/moves";
import { attackProspect } from "../../rules/exchange/previews";
import type { Weapon } from "../../rules/exchange/weapons";
import { battleWith } from "../../services/battle/roster";
import { fighterOf, knowsFiguresOf, refereeOf } from "../../services/exchange/fighters";
import { usesWords } from "../../services/moves/descriptions";
import { knownMoves, sentenceOf } from "../../services/moves/moves";
import { targetedTokens } from "../shared/token-choices";

export interface MoveButton {
  itemId: string | null;
  key: string;
  name: string;
  img: string;
  /** Null for a move that needs no roll. */
  level: number | null;
  sentence: string;
  /** A compendium's moves cannot be used, so each says what it does in place of why not. */
  isOnlyRead: boolean;
  /** The uses left, in words and as "1/2". */
  uses: string | null;
  usesInShort: string | null;
  /** Why the move cannot be used now, whoever is targeted. */
  whyNever: string | null;
  /** That, or why it cannot be used on the present targets. */
  whyNot: string | null;
  lacksTarget: boolean;
  /** Whom it would strike and with what chance, and that chance alone. In a battle, that a click declares it. */
  odds: string | null;
  chance: string | null;
}

export const targetsFor = (actor: Actor, { move }: Weapon): Figure[] =>
  move?.aim === "self" ? [actor] : targetedTokens();

type MoveAim = Pick<MoveButton, "whyNot" | "lacksTarget" | "odds" | "chance">;

const refused = (whyNot: string | null): MoveAim => ({ whyNot, lacksTarget: false, odds: null, chance: null });

function aimedView(attacker: Fighter, weapon: Weapon, figures: Figure[]): MoveAim {
  const [first] = figures;
  if (!first) return { ...refused(t("Refusal.noTarget")), lacksTarget: true };
  const assault = asMove({ attacker, weapon, targets: figures.map(fighterOf), choices: {} });
  const whyNot = worded(whyIllegal(assault, game.user) ?? whyPointless(weapon, assault.targets));
  if (whyNot) return refused(whyNot);
  const referee = refereeOf("");
  const strike = draftStrike(
    assault,
    assault.targets.find((one) => !isPointlessOn(one, weapon))!,
    game.user,
    referee.rulings,
  );
  const prospect = attackProspect(strike, knowsFiguresOf(strike.target), referee);
  const name = figures.length > 1 ? counted("Move.targets", figures.length) : ownViewOf(first).name;
  if (!prospect || weapon.move?.isCertain) return { ...refused(null), odds: t("Move.on", { name }) };
  const { odds, isSuccessOnly } = prospect;
  const chance = percent(1 - odds.miss - (isSuccessOnly ? 0 : odds.none));
  return { ...refused(null), odds: t(isSuccessOnly ? "Move.succeeds" : "Move.wounds", { name, chance }), chance };
}

export function moveButtons(actor: Actor): MoveButton[] {
  const known = knownMoves(actor);
  if (!known.length) return [];
  // A compendium's actor has no place in the world to act from.
  const fighter = actor.pack ? null : fighterOf(actor);
  const isInBattle = !!battleWith(actor);
  const aimOf = (attacker: Fighter, weapon: Weapon): MoveAim =>
    isInBattle
      ? { ...refused(null), odds: t("Declared.moveHint") }
      : aimedView(attacker, weapon, targetsFor(actor, weapon));
  return known.map(({ item, key, row }, index) => {
    const weapon = fighter?.moves[index];
    const whyNever =
      fighter && weapon ? worded(whyCannotWield(fighter, weapon)) : t("Refusal.inCompendium", { name: actor.name });
    const left = fighter && weapon ? usesLeft(fighter, weapon) : null;
    return {
      itemId: item.id,
      key,
      name: row.name || item.name,
      img: row.img || (item.img ?? ""),
      level: weapon?.move?.isCertain ? null : (weapon?.skill.level ?? 0),
      sentence: sentenceOf(item, row),
      isOnlyRead: !fighter,
      uses: fighter && weapon ? usesWords(fighter, weapon) : null,
      usesInShort: left === null ? null : `${left}/${row.uses}`,
      whyNever,
      ...(fighter && weapon && !whyNever ? aimOf(fighter, weapon) : refused(whyNever)),
    };
  });
}
