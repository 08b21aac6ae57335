// The status icons for wounds, conditions and stances.
import { registerStatus } from "../../host/generation";
import { icon } from "../../host/system";
import type { ConditionTerms } from "../../rules/conditions/condition";
import { STANCES } from "../../rules/exchange/attack";
import { traitKey } from "../../rules/rolls/modifiers";
import { effectId } from "../history/statuses";

const ICONS = {
  hurt: icon("bleeding-wound"),
  veryHurt: icon("broken-bone"),
  incapacitated: icon("knocked-out-stars"),
  nearDeath: icon("grim-reaper"),
  defeated: icon("kneeling"),
  engaged: icon("crossed-swords"),
  berserk: icon("enrage"),
  unaware: icon("sight-disabled"),
  surprised: icon("surprised"),
  dodging: icon("dodging"),
};
export function registerStatuses(): void {
  for (const [id, img] of Object.entries(ICONS)) {
    // Wound icons follow the wound boxes, so the token HUD offers only the stances.
    const hud = STANCES.some((stance) => stance === id);
    registerStatus({ id, _id: effectId(id), name: `CROWE.Status.${id}`, img, hud });
  }
}

/** The ids of the conditions that the token HUD has offered. */
const listed = new Set<string>();

export const isConditionStatus = (id: string): boolean => listed.has(id);

/** Foundry's own statuses that are off the HUD because a condition has their name, such as its Poisoned. */
const displaced = new Set<CONFIG.StatusEffect>();

/** Offers these conditions on the token HUD, and no longer any other, nor a look-alike that does nothing. */
export function registerConditionStatuses(conditions: ConditionTerms[]): void {
  const names = new Set(conditions.map(({ name }) => traitKey(name)));
  for (const status of Object.values(CONFIG.statusEffects)) {
    if (displaced.delete(status)) status.hud = true;
    const isOurs = status.id in ICONS || status.id === "dead";
    const isLookAlike =
      !isOurs && (status.hud ?? true) === true && names.has(traitKey(game.i18n.localize(status.name ?? "")));
    if (isLookAlike && !listed.has(status.id)) displaced.add(status);
    if (isLookAlike || listed.has(status.id)) status.hud = false;
  }
  for (const { id, name, img } of conditions) {
    registerStatus({ id, _id: effectId(id), name, img });
    listed.add(id);
  }
}
