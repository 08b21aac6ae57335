// Reads the moves on an actor's Items into the weapons that the rules take.
import { findTrait, traitOf } from "../../data/actor/traits";
import { ArtifactModel } from "../../data/item/artifact";
import { carriedBy, findCondition } from "../../data/item/condition";
import { modelOf } from "../../data/item/model-of";
import { moveRowsOf, type MoveRow } from "../../data/item/move-schema";
import { t } from "../../host/i18n";
import { refuse, worded } from "../../host/refusal";
import { whyNotReady, type Weapon } from "../../rules/exchange/weapons";
import { inOrder } from "../../rules/log";
import { oppositionOf, resultOf, type Move, type MoveCost } from "../../rules/moves/move";
import { resultRules } from "../../rules/moves/results";
import { traitKey } from "../../rules/rolls/modifiers";
import { gapIn, moveSentence } from "./descriptions";

const moveIdOf = (item: Item, key: string): string => `${item.id}_${key}`;

/** The name of what a move rolls, or "" if it has nothing to roll yet. */
export function traitNameOf(item: Item, { trait }: MoveRow): string {
  const { system } = item;
  const isWeapon = item.type === "weapon" || ("form" in system && system.form === "weapon");
  return trait || (item.type === "ability" ? item.name : isWeapon && "skill" in system ? (system.skill ?? "") : "");
}

/** An artifact's move also pays its activation cost. */
function moveCostOf(item: Item, { passion }: MoveRow): MoveCost {
  const artifact = modelOf(item, ArtifactModel);
  const { willpower = 0, health = 0, motes = 0 } = artifact?.costKind === "activation" ? artifact.cost : {};
  return { passion: passion + willpower, scratches: health, motes };
}

export const sentenceOf = (item: Item, row: MoveRow): string =>
  moveSentence(row, traitNameOf(item, row), moveCostOf(item, row), carriedBy(item));

function whyItemIdle(item: Item): string | null {
  const { name, system } = item;
  const artifact = modelOf(item, ArtifactModel);
  if (artifact?.dormant) return t("Refusal.itemDormant", { name, why: artifact.dormant });
  if (system.asWeapon) return worded(whyNotReady({ name, stats: system.asWeapon }));
  return system.isInUse ? null : t("Refusal.notInHand", { name });
}

function moveOf(actor: Actor, item: Item, key: string, row: MoveRow): Weapon & { move: Move } {
  const { aim, againstTrait, difficulty, manoeuvre, levels, words, uses, per } = row;
  const [does, against] = [resultOf(row), oppositionOf(row)];
  const name = row.name || item.name;
  const trait = traitNameOf(item, row);
  const gap = gapIn(row, trait, carriedBy(item));
  const isUntaught = against !== "nothing" && row.trait && !row.untrained && !findTrait(actor, trait);
  const dormant =
    (gap && t("Refusal.halfWritten", { name, gap })) ||
    whyItemIdle(item) ||
    (isUntaught && t("Refusal.lacksTrait", { name, trait }));
  const weapon = item.system.asWeapon;
  const condition = row.condition || (resultRules(does).wounds && weapon?.inflicts) || "";
  const stats = { throwable: false, shield: false, equipped: true, quantity: 1, thrown: 0 };
  const img = row.img || (item.img ?? "");
  return {
    id: moveIdOf(item, key),
    name,
    skill: traitOf(actor, !row.trait && item.type === "ability" ? (item.id ?? "") : trait),
    stats: {
      ...stats,
      modifier: weapon?.modifier ?? 0,
      delivery: row.ranged && aim !== "self" ? "ranged" : "melee",
      ...(dormant && { dormant }),
    },
    gives: findCondition(condition, carriedBy(item)),
    move: {
      img,
      aim,
      ...(against === "nothing" ? { against: "difficulty", isCertain: true } : { against }),
      againstTrait,
      difficulty,
      does,
      manoeuvre,
      levels,
      words,
      cost: moveCostOf(item, row),
      uses,
      per,
      reach: aim === "self" ? 1 : (row.reach ?? 1),
      windUp: !!row.windUp,
    },
  };
}

export interface KnownMove {
  item: Item;
  key: string;
  row: MoveRow;
}

/** Plans and an unfinished artifact only describe theirs. */
export const hasPower = (item: Item): boolean =>
  item.type !== "plans" && modelOf(item, ArtifactModel)?.isMade !== false;

export const knownMoves = (actor: Actor): KnownMove[] =>
  actor.items.contents.flatMap((item) => {
    const rows = moveRowsOf(item);
    return rows && hasPower(item) ? inOrder(rows).map(([key, row]) => ({ item, key, row })) : [];
  });

export const movesOf = (actor: Actor): Weapon[] =>
  knownMoves(actor).map(({ item, key, row }) => moveOf(actor, item, key, row));

/** The id of one of this actor's moves. `move` is its key or name, and is needed only where there are several. */
export function requireMoveId(actor: Actor, item: Item | null | undefined, move?: string): string {
  if (item && !(item instanceof Item)) refuse("noItem");
  if (item && actor.items.get(item.id ?? "")?.uuid !== item.uuid) refuse("notCarried", { name: item.name });
  const name = item?.name ?? actor.name;
  const all = knownMoves(actor).filter((one) => !item || one.item.id === item.id);
  if (!all.length) refuse(item && !hasPower(item) ? "notMadeYet" : "noMoves", { name });
  const isNamed = (one: KnownMove): boolean => traitKey(one.row.name || one.item.name) === traitKey(String(move));
  const found = move ? (all.find(({ key }) => key === move) ?? all.find(isNamed)) : all.length === 1 && all[0];
  return found
    ? moveIdOf(found.item, found.key)
    : refuse(move ? "noSuchMove" : "whichMove", { name, move: String(move) });
}
