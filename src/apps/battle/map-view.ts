// What the map and the tracker show of a battle to this user.
import { numberedName } from "../../data/actor/appearance";
import { fateIn, isBattle } from "../../data/combat/flags";
import { setting } from "../../data/settings";
import { t } from "../../host/i18n";
import { withoutImpossible } from "../../rules/battle/legality";
import { linesAmong, type MapLine } from "../../rules/battle/map-lines";
import { headcount, isOut } from "../../rules/exchange/fighter";
import { lastRoundOf } from "../../services/battle/last-round";
import { battleNumberOf } from "../../services/battle/numbers";
import { rosterOf, type Enlisted } from "../../services/battle/roster";
import { knowsDeclarationOf } from "./board-knowledge";
import type { TokenWords } from "./map-painting";
import { isShown } from "./orders";

interface TokenLabel {
  words: TokenWords;
  /** The name with its number, if it has one. */
  name: string;
}

export interface MapView {
  labels: Map<TokenDocument, TokenLabel>;
  lines: { from: TokenDocument; to: TokenDocument; sort: MapLine["sort"] }[];
}

export const NOTHING_ON_MAP: MapView = { labels: new Map(), lines: [] };

function knownNumberOf(actor: Actor | null): number {
  const found = battleNumberOf(actor?.uuid ?? "");
  return found && (found.isPublic || actor?.isOwner) ? found.number : 0;
}

function countWords(actor: Actor | null): string {
  const health = actor?.system.health;
  // Only wounds count, so a troop that has fled or yielded still shows how many are left.
  const count = health && health.troop > 1 && headcount({ health, isMarkedDead: false });
  return count ? t("Map.count", { count }) : "";
}

function tokenLabelOf(token: TokenDocument, one: Enlisted | undefined): TokenLabel {
  const number = one ? knownNumberOf(one.actor) : 0;
  const fate = one?.fighter.fate;
  const words = {
    number: number ? String(number) : "",
    count: countWords(token.actor),
    fate: fate ? t(`Map.${fate}`) : "",
    warning: one?.readied?.length && !isOut(one.fighter) ? t("Map.windingUp") : "",
  };
  return { words, name: number ? numberedName(token.name, number) : "" };
}

function linesIn(battle: Combat, roster: Enlisted[]): MapView["lines"] {
  const tokens = new Map(roster.map(({ id, combatant }) => [id, combatant.token]));
  const ids = new Map(roster.map(({ id, actor }) => [actor.uuid, id]));
  const { readiedAt } = lastRoundOf(battle);
  const woundUpAt = ({ actor }: Enlisted): string[] =>
    (readiedAt.get(actor.uuid ?? "") ?? []).flatMap((uuid) => ids.get(uuid) ?? []);
  return linesAmong(withoutImpossible(roster).filter(isShown), knowsDeclarationOf, woundUpAt).flatMap((line) => {
    const [from, to] = [tokens.get(line.from), tokens.get(line.to)];
    return from?.parent === canvas.scene && to?.parent === canvas.scene ? { from, to, sort: line.sort } : [];
  });
}

/** For the scene in view. A troop has its count there in a battle or out of one. */
export function mapView(): MapView {
  const isHere = ({ token }: Combatant): boolean => token?.parent === canvas.scene;
  const battles = game.combats.filter((combat) => isBattle(combat) && combat.combatants.some(isHere));
  const rosters = battles.map((battle) => rosterOf(battle));
  const enlisted = new Map(
    rosters
      .flat()
      .filter(isShown)
      .map((one) => [one.combatant.token, one]),
  );
  const labels = (canvas.tokens?.placeables ?? []).flatMap(({ document }): [TokenDocument, TokenLabel][] => {
    // Foundry shows nothing but the picture of a secret token.
    const label = !document.isSecret && tokenLabelOf(document, enlisted.get(document));
    return label && Object.values(label.words).some(Boolean) ? [[document, label]] : [];
  });
  return {
    labels: new Map(labels),
    lines: setting("mapLines") ? battles.flatMap((battle, index) => linesIn(battle, rosters[index]!)) : [],
  };
}

/** What follows a fighter's name on the tracker, such as " 3 ×8 (Fled)". */
export function trackerLabelOf({ id, parent, actor }: Combatant): string {
  if (!isBattle(parent)) return "";
  const fate = fateIn(parent, id ?? "");
  const words = [knownNumberOf(actor), countWords(actor), fate && `(${t(`Map.${fate}`)})`];
  return words.map((word) => (word ? ` ${word}` : "")).join("");
}
