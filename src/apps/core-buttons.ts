// The buttons for the GM's Tools and for wounds, in Foundry's own interface.
import { t } from "../host/i18n";
import { isCharacter } from "../host/system";
import { openGmTools } from "./battle/gm-tools";
import { harmDialog } from "./health/health-dialogs";
import { addButton, addSidebarButton } from "./shared/core-ui";

export function extendCoreUi(): void {
  Hooks.on("renderActorDirectory", (_app, html) => {
    if (game.user.isGM) addSidebarButton(html, "gmTools", "fa-crow", openGmTools)?.append(t("Tools.title"));
  });
  Hooks.on("renderTokenHUD", (hud, html) => {
    if (!isCharacter(hud.object?.actor)) return;
    const column = html.querySelector('[data-palette="effects"]')?.parentElement;
    const button = addButton(column, "harm", "fa-heart-crack", () => harmDialog({ actor: hud.object?.actor }));
    if (!button) return;
    button.className = "control-icon";
    button.ariaLabel = button.dataset.tooltipText = t("Health.harm");
  });
}
