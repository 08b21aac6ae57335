import { setDragData } from "../applications/drag-drop.mjs";
import { cleanHTML, escapeHTML, h } from "../html.mjs";
import { ChatLog } from "./chat.mjs";
import { CombatTracker } from "./combat-tracker.mjs";
import { Hotbar, Players, SceneControls } from "./controls.mjs";
import {
  ActorDirectory,
  CompendiumDirectory,
  DocumentDirectory,
  ItemDirectory,
  JournalDirectory,
  openDocument,
} from "./directories.mjs";
import { bindKeys } from "./keyboard.mjs";
import { applyTheme, Settings } from "./settings-tab.mjs";
import { Sidebar } from "./sidebar.mjs";

const TOOLTIP_DELAY = 500;

/** `data-tooltip` is a language key or HTML, `data-tooltip-text` is plain text, and an empty one uses `aria-label`. */
function showTooltips() {
  const tooltip = h("aside", { id: "tooltip", role: "tooltip", hidden: true });
  let timer;
  const show = (element) => {
    const { tooltip: key, tooltipText, tooltipHtml } = element.dataset;
    const text = tooltipText ?? (key || tooltipHtml ? null : element.ariaLabel);
    tooltip.innerHTML = text === null ? cleanHTML(tooltipHtml ?? game.i18n.localize(key ?? "")) : escapeHTML(text);
    tooltip.hidden = !tooltip.textContent || !element.isConnected;
    const { left, top, bottom, width } = element.getBoundingClientRect();
    tooltip.style.left = `${Math.clamp(left + (width - tooltip.offsetWidth) / 2, 4, innerWidth - tooltip.offsetWidth - 4)}px`;
    tooltip.style.top = `${bottom + tooltip.offsetHeight + 8 > innerHeight ? top - tooltip.offsetHeight - 4 : bottom + 4}px`;
  };
  for (const type of ["pointerover", "pointerdown"]) {
    addEventListener(type, ({ target }) => {
      clearTimeout(timer);
      tooltip.hidden = true;
      const element =
        type === "pointerover" && target.closest("[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
      if (element) timer = setTimeout(show, TOOLTIP_DELAY, element);
    });
  }
  document.body.append(tooltip);
}

function followContentLinks() {
  const linkAt = ({ target }) => target.closest?.("a[data-link]")?.dataset;
  addEventListener("click", async (event) => {
    const linked = await fromUuid(linkAt(event)?.uuid);
    if (linked) await (linked.documentName === "Macro" ? linked.execute() : openDocument(linked));
  });
  addEventListener("dragstart", (event) => {
    const { type, uuid } = linkAt(event) ?? {};
    if (uuid) setDragData(event, { type, uuid });
  });
}

function closeWindowsOnEscape() {
  bindKeys(({ key }) => {
    if (key !== "Escape") return;
    canvas.tokens.hud.close();
    if (foundry.nue.Tour.activeTour) return foundry.nue.Tour.activeTour.exit();
    for (const app of foundry.applications.instances.values()) if (app.hasFrame) app.close();
  });
}

/** Draws everything around the system's own windows, and fills `ui`. */
export async function renderInterface() {
  ui.sidebar = new Sidebar();
  const panels = {
    chat: new ChatLog(),
    combat: new CombatTracker(),
    actors: new ActorDirectory({ id: "actors" }),
    items: new ItemDirectory({ id: "items" }),
    journal: new JournalDirectory({ id: "journal" }),
    ...Object.fromEntries(["scenes", "tables", "macros"].map((id) => [id, new DocumentDirectory({ id })])),
    compendium: new CompendiumDirectory(),
    settings: new Settings(),
    controls: new SceneControls(),
    hotbar: new Hotbar(),
    players: new Players(),
  };
  Object.assign(ui, panels);
  document.body.prepend(canvas.element, ui.sidebar.element);
  applyTheme(game.settings.get("core", "uiConfig").colorScheme.applications || "dark");
  showTooltips();
  followContentLinks();
  closeWindowsOnEscape();
  canvas.draw(game.scenes.active ?? null);
  await Promise.all(Object.values(panels).map((panel) => panel.render({ force: true })));
  ui.sidebar.changeTab("chat", "primary");
}
