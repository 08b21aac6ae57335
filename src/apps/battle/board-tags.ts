// What holds for a fighter just now, as far as this user may know: a fate, a wind-up, a Passion, a failing nerve.
import { t } from "../../host/i18n";
import { isShaken } from "../../rules/battle/nerve";
import { fateShown } from "../../rules/battle/orders";
import { isOut, weaponOrMove } from "../../rules/exchange/fighter";
import type { Enlisted } from "../../services/battle/roster";
import { isOpenBook, knowsDeclarationOf, nameOf } from "./board-knowledge";

export interface FighterTag {
  icon: string;
  text: string;
  hint: string;
  /** A quiet tag is a standing fact, and puts no mark on a pip. */
  tone?: "urgent" | "quiet";
}

const TAG_ICONS = {
  fled: "fa-person-running",
  yielded: "fa-flag",
  ambushed: "fa-eye-low-vision",
  surprised: "fa-bolt",
  acted: "fa-check",
  passion: "fa-fire",
  enduring: "fa-mountain",
  broken: "fa-heart-crack",
  shaken: "fa-heart-pulse",
  leader: "fa-crown",
} as const;

const tagOf = (key: keyof typeof TAG_ICONS, tone?: FighterTag["tone"]): FighterTag => ({
  icon: TAG_ICONS[key],
  text: t(`Board.Tag.${key}`),
  hint: t(`Board.TagHint.${key}`),
  tone,
});

/** The moves that they have wound up, which is done in sight of all. */
export function readiedTags(one: Enlisted): FighterTag[] {
  const { fighter, readied = [] } = one;
  const moves = isOut(fighter) ? [] : [...new Set(readied)].flatMap((id) => weaponOrMove(fighter, id)?.name ?? []);
  return moves.map((move) => ({
    icon: "fa-burst",
    text: t("Board.readied", { move }),
    hint: t("Board.readiedHint", { name: nameOf(one), move }),
    tone: "urgent",
  }));
}

function nerveTag(one: Enlisted, roster: Enlisted[]): FighterTag | false {
  const { breaks } = one.fighter;
  if (one.isBroken) return tagOf("broken", "urgent");
  if (isShaken(one, roster)) return tagOf("shaken", "urgent");
  const hint = t("Board.breaksHint");
  return breaks !== "never" && { icon: "fa-heart", text: t(`Board.Breaks.${breaks}`), hint, tone: "quiet" };
}

export function fighterTags(one: Enlisted, roster: Enlisted[]): FighterTag[] {
  const { fighter, isAmbushed } = one;
  const fate = fateShown(fighter);
  if (isOut(fighter)) return fate ? [tagOf(fate)] : [];
  const [isOpen, { isGM }] = [isOpenBook(one), game.user];
  const tags = [
    ...readiedTags(one),
    isAmbushed ? tagOf("ambushed", "urgent") : fighter.stances.surprised && tagOf("surprised"),
    isGM && nerveTag(one, roster),
    isGM && fighter.isLeader && tagOf("leader"),
    fighter.round.struck > 0 && knowsDeclarationOf(one) && tagOf("acted"),
    isOpen && fighter.health.passionAt !== null && tagOf("passion"),
    isOpen && fighter.health.willRounds > 0 && tagOf("enduring"),
  ];
  return tags.filter((tag) => !!tag);
}
