// One fighter on the board, as a row or as a pip.
import { listWords, t } from "../../host/i18n";
import { splitName } from "../../rules/battle/board-layout";
import { isOut, stateOf } from "../../rules/exchange/fighter";
import type { Enlisted } from "../../services/battle/roster";
import { usesPassion } from "../../services/passion/spenders";
import { conditionViews, type ConditionView } from "../conditions/condition-view";
import { troopWords } from "../health/health-view";
import { declarationViews, type DeclarationView } from "./board-declaration";
import { isOpenBook, knowsDeclarationOf, nameOf } from "./board-knowledge";
import { fighterTags, type FighterTag } from "./board-tags";

export interface FighterView {
  id: string;
  name: string;
  number: string;
  img: string;
  isHidden: boolean;
  isOut: boolean;
  wound: { tone: string; word: string } | null;
  passion: { points: number } | null;
  conditions: ConditionView[];
  tags: FighterTag[];
  /** How many of a troop are left. */
  troop: string | null;
  declarations: DeclarationView[];
  /** What they have declared, in full. */
  sentence: string;
  isWaiting: boolean;
  /** All that the row says, which a pip gives as its name and tooltip. */
  summary: string;
  /** The icon in the corner of a pip, for what most needs a look. */
  mark: string | null;
  /** What a click on the row does. */
  click: "select" | "aim" | null;
  /** The label of a button that aims the selected fighters here, where a click on the row would select. */
  aim: string | null;
  isSelected: boolean;
  /** The selected fighters strike here. */
  isTarget: boolean;
}

export interface Viewer {
  roster: Enlisted[];
  selected: Enlisted[];
  /** The ids that the selected fighters strike at. */
  targets: string[];
  isAiming: boolean;
  /** The selected fighters have declared something that is aimed at their own side. */
  isHelping: boolean;
  isGuarding: boolean;
  /** Whether the user has folded a group or unfolded it, by its key. */
  folded: ReadonlyMap<string, boolean>;
}

function woundBadge(one: Enlisted): FighterView["wound"] {
  const state = stateOf(one.fighter);
  if (!state) return null;
  const count = one.fighter.health.wounds.scratch;
  const isCounted = state === "scratch" && count > 1 && isOpenBook(one);
  return { tone: state, word: isCounted ? t("Board.scratches", { count }) : t(`Outcome.${state}`) };
}

export function fighterView(one: Enlisted, byId: Map<string, Enlisted>, viewer: Viewer): FighterView {
  const { id, actor, fighter, side, face } = one;
  const { selected, targets, isAiming, isHelping, isGuarding, roster } = viewer;
  const name = nameOf(one);
  const canAim = (other: Enlisted): boolean =>
    (other.side === side) === isHelping && !isOut(other.fighter) && !other.isAmbushed && !(isGuarding && other === one);
  const isInReach = selected.some(canAim) && stateOf(fighter) !== "killed" && fighter.fate !== "fled";
  const hasPassion = isOpenBook(one) && usesPassion(actor);
  const [wound, conditions, tags] = [woundBadge(one), conditionViews(actor), fighterTags(one, roster)];
  const declarations = knowsDeclarationOf(one) ? declarationViews(one, byId) : [];
  const troop = troopWords(fighter.health);
  const marked = declarations.find(({ isImpossible }) => isImpossible) ?? tags.find(({ tone }) => tone !== "quiet");
  const isHidden = fighter.appearance.hidden;
  return {
    id,
    name,
    number: splitName(name).number,
    img: face.img,
    isHidden,
    isOut: isOut(fighter),
    wound,
    conditions,
    tags,
    passion: hasPassion ? { points: actor.system.passionPoints.value } : null,
    troop,
    declarations,
    sentence: listWords(declarations.map(({ sentence }) => sentence)),
    isWaiting: declarations.some(({ isMissing }) => isMissing),
    summary: listWords([
      name,
      isHidden && t("Board.hidden"),
      troop,
      wound?.word,
      ...conditions.map((condition) => condition.name),
      ...tags.map(({ text }) => text),
      ...declarations.map(({ isMissing, text, sentence }) => (isMissing ? text : sentence)),
    ]),
    mark: marked?.icon ?? (conditions.length ? "fa-droplet" : null),
    click: isInReach && (isAiming || !actor.isOwner) ? "aim" : actor.isOwner ? "select" : null,
    aim:
      isInReach && actor.isOwner
        ? t(
            isGuarding
              ? "Board.guardThem"
              : isHelping
                ? "Board.useOn"
                : isOut(fighter)
                  ? "Board.finishOff"
                  : "Board.aimAt",
            { name },
          )
        : null,
    isSelected: selected.includes(one),
    isTarget: targets.includes(id),
  };
}
