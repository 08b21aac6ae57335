// Carousel Combat Tracker shows everyone each actor's own portrait, unless one of its settings is changed.
import { t } from "../i18n";
import { notify } from "../refusal";

declare global {
  interface SettingConfig {
    "combat-tracker-dock.portraitImage": string;
  }
}

const isDisguised = ({ actor, token }: Combatant): boolean =>
  actor?.type === "npc" && !!token && token.name !== actor.name && token.texture.src !== actor.img;

/** Tells the GM which setting to change, the first time that a disguised token is on the tracker. */
export function supportCarousel(): void {
  if (!game.modules.get("combat-tracker-dock")?.active) return;
  let isTold = false;
  const warn = (): void => {
    if (isTold || !game.user.isGM || game.settings.get("combat-tracker-dock", "portraitImage") !== "actor") return;
    isTold = game.combats.some(({ combatants }) => combatants.some(isDisguised));
    if (isTold) notify(t("Modules.carousel"), "warning");
  };
  for (const hook of ["ready", "createCombat", "createCombatant"] as const) Hooks.on(hook, warn);
}
