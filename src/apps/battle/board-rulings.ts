// What the GM may want to rule on before Resolve, each in one click.
import { t } from "../../host/i18n";
import { CLAIMED_OPTIONS } from "../../rules/battle/orders";
import { isOut } from "../../rules/exchange/fighter";
import type { Enlisted } from "../../services/battle/roster";
import { nameOf } from "./board-knowledge";

export interface ClaimView {
  id: string;
  option: string;
  text: string;
  label: string;
}

/** The bonuses that players' fighters have claimed, which only the GM can judge. */
export const claimViews = (roster: Enlisted[]): ClaimView[] =>
  roster
    .filter(({ fighter }) => fighter.isPlayers && !isOut(fighter))
    .flatMap((one) =>
      CLAIMED_OPTIONS.filter((option) => one.declaration?.options[option]).map((option) => {
        const text = t("Board.claim", { name: nameOf(one), option: t(`Source.${option}`) });
        return { id: one.id, option, text, label: t("Board.strikeOut", { claim: text }) };
      }),
    );
