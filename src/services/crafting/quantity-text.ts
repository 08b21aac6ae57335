// Crafting's quantities in the user's words.
import { counted, listWords, t } from "../../host/i18n";
import type { Cost } from "../../rules/crafting/cost";

export const diceWords = (dice: number): string => counted("Craft.dice", dice);

export const moteWords = (motes: number): string => counted("Craft.motes", motes);

/** "Sky Iron, Barrow Gold × 2". Each component is an Item of its own, so several can share a name. */
export const componentWords = (names: string[]): string =>
  listWords(
    [...Map.groupBy(names, (name) => name)].map(([name, { length: count }]) =>
      count > 1 ? t("Craft.several", { name, count }) : name,
    ),
  );

/** "5 motes, 1 Willpower". */
export function costWords({ motes, willpower, health }: Cost): string {
  const parts = [
    motes && moteWords(motes),
    willpower && t("Craft.Cost.willpower", { count: willpower }),
    health && t("Craft.Cost.health", { count: health }),
  ];
  return listWords(parts) || t("Craft.Cost.nothing");
}
