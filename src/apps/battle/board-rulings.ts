// What the GM may want to rule on before Resolve, each in one click.
import { roundIn } from "../../data/combat/flags";
import { ambushOf, playedRounds } from "../../data/message/round-record";
import { t } from "../../host/i18n";
import { ordersOf, SIDES, type BattleSide } from "../../rules/battle/declaration";
import { CLAIMED_OPTIONS } from "../../rules/battle/orders";
import { isOut } from "../../rules/exchange/fighter";
import type { Enlisted } from "../../services/battle/roster";
import { nameOf } from "./board-knowledge";
import { sideName } from "./ending-view";
import type { Orders } from "./orders";

interface RulingButton {
  id: string;
  text: string;
  label: string;
}

export interface RulingsView {
  /** The bonuses that players' fighters have claimed, which only the GM can judge. */
  claims: (RulingButton & { slot: number; option: string })[];
  /** Those who have used an action in a single exchange. */
  acted: RulingButton[];
  /** Until the first round is resolved. */
  ambush: { sides: { side: BattleSide; name: string; label: string; isOn: boolean }[]; difficulty: number } | null;
}

const claimsOf = (one: Enlisted): RulingsView["claims"] =>
  ordersOf(one).flatMap((order, slot) =>
    CLAIMED_OPTIONS.filter((option) => order?.options[option]).map((option) => {
      const text = t("Board.claim", { name: nameOf(one), option: t(`Source.${option}`) });
      return { id: one.id, slot, option, text, label: t("Board.strikeOut", { claim: text }) };
    }),
  );

function ambushView({ battle, ambushDifficulty }: Orders): RulingsView["ambush"] {
  if (roundIn(battle) > 1 || playedRounds(battle.id).length) return null;
  const ambush = ambushOf(battle);
  return {
    sides: SIDES.map((side) => {
      const name = sideName(side);
      return { side, name, label: t("Ambush.bySide", { name }), isOn: ambush?.side === side };
    }),
    difficulty: ambush?.difficulty ?? ambushDifficulty,
  };
}

export function rulingsView(orders: Orders, roster: Enlisted[]): RulingsView {
  const standing = roster.filter(({ fighter }) => !isOut(fighter));
  return {
    claims: standing.filter(({ fighter }) => fighter.isPlayers).flatMap(claimsOf),
    acted: standing
      .filter(({ fighter }) => fighter.round.struck > 0)
      .map((one) => ({ id: one.id, text: t("Board.allow", { name: nameOf(one) }), label: t("Board.allowHint") })),
    ambush: ambushView(orders),
  };
}
