import { signed, t } from "../../host/i18n";
import { isSwitch, type Modifier } from "../../rules/rolls/modifiers";

type WordedModifier = Pick<Modifier, "target" | "trait" | "value" | "onlyWith">;

/** "Attack rolls +1". */
export function modifierWords({ target, trait, value, onlyWith }: WordedModifier): string {
  const what = (target === "trait" && trait) || t(`ModifierTarget.${target}`);
  const words = isSwitch(target) ? what : `${what} ${signed(value)}`;
  return onlyWith ? t("Item.withItsMoves", { modifier: words }) : words;
}
