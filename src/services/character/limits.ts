// Why a change to a Chosen is refused. Each function returns the worded reason, or null.
import { ChosenModel } from "../../data/actor/chosen";
import { AbilityModel } from "../../data/item/ability";
import { setting } from "../../data/settings";
import { t } from "../../host/i18n";
import type { AbilityKind, Character } from "../../rules/character/character";
import { newBreaches } from "../../rules/character/breaches";

const GM_SWITCHES = ["practitioner", "inPlay", "exempt"] as const;

type Chosen = Character & { exempt: boolean };

export const abilityKindsOf = (items: Item[]): AbilityKind[] =>
  items.flatMap(({ system }) => (system instanceof AbilityModel ? [system.kind] : []));

/** The character as it is stored, so that an Active Effect neither breaks a limit nor lifts one. */
const characterOf = (actor: Actor | null): Chosen | null =>
  actor?.system instanceof ChosenModel
    ? { ...actor.system._source, abilityKinds: abilityKindsOf(actor.items.contents) }
    : null;

function whyOverLimit(before: Character | null, after: Chosen): string | null {
  if (after.exempt || !setting("enforceLimits")) return null;
  const reasons = newBreaches(before, after).map((limit) => t(`Refusal.Limit.${limit}`));
  return reasons.join(" ") || null;
}

/** Why `stored` may not become `pending`. For an actor that is being created, `stored` is null. */
export function whyActorRefused(stored: Actor | null, pending: Actor): string | null {
  const [before, after] = [characterOf(stored), characterOf(pending)];
  if (!after) return null;
  const isSwitched = GM_SWITCHES.some((key) => after[key] !== (before?.[key] ?? false));
  return isSwitched && !game.user.isGM ? t("Refusal.gmSwitch") : whyOverLimit(before, after);
}

/** Why this actor may not have abilities of these kinds. */
export function whyAbilitiesRefused(actor: Actor, abilityKinds: AbilityKind[]): string | null {
  const before = characterOf(actor);
  return before && whyOverLimit(before, { ...before, abilityKinds });
}
