// The ways in to a battle, and what keeps its windows up to date.
import { isBattle } from "../../data/combat/flags";
import { FIGHT_HOOKS } from "../../data/combat/running-combats";
import { saveSetting, setting } from "../../data/settings";
import { t } from "../../host/i18n";
import { onKeysChange } from "../../host/secrets";
import { SYSTEM_ID } from "../../host/system";
import { strikesBlow } from "../../rules/battle/declaration";
import { currentBattle, listedIn } from "../../services/battle/roster";
import { openForecast, redrawForecasts } from "../encounters/forecast-window";
import { addSidebarButton } from "../shared/core-ui";
import { registerKeybinding } from "../shared/keybindings";
import { selectedTokens } from "../shared/token-choices";
import { onAwaitedChange } from "./awaited-dice";
import { openBoard, shownBoard, toggleBoard } from "./board";
import { registerMap } from "./map";
import { isShown } from "./orders";
import { registerRoundCard } from "./round-card";
import { battleDialog } from "./sides-dialog";

/** A round's wounds arrive one actor at a time, and are drawn together. */
const BOARD_REDRAW_MS = 30;

function keepWindowsCurrent(): void {
  const redraw = foundry.utils.debounce(() => {
    void shownBoard()?.refresh();
    redrawForecasts();
  }, BOARD_REDRAW_MS);
  for (const kind of ["Combat", "Combatant", "Actor", "Item", "ActiveEffect", "Token", "Setting"] as const) {
    for (const change of ["create", "update", "delete"] as const) Hooks.on(`${change}${kind}`, () => void redraw());
  }
  Hooks.on("userConnected", () => void redraw());
  Hooks.on("createJournalEntryPage", () => void redraw());
  onKeysChange(() => void redraw());
  onAwaitedChange(() => void redraw());
}

/** A sheet's weapons declare in a battle, and a player's forbids a break in a fight, so it follows who is in one. */
function keepSheetsCurrent(): void {
  const redraw = foundry.utils.debounce(() => {
    for (const app of foundry.applications.instances.values())
      if (app instanceof foundry.applications.sheets.ActorSheetV2) void app.render();
  }, BOARD_REDRAW_MS);
  for (const hook of FIGHT_HOOKS) Hooks.on(hook, () => void redraw());
}

const hasPartIn = (battle: Combat): boolean => game.user.isGM || listedIn(battle).some(({ actor }) => actor.isOwner);

/** The board opens by itself when a battle begins, when this user's fighter joins one, and after a reload. */
function openWhenCalled(): void {
  const openFor = (battle: unknown): void => {
    if (isBattle(battle) && hasPartIn(battle) && !shownBoard()) void openBoard();
  };
  Hooks.once("ready", () => openFor(currentBattle()));
  Hooks.on("createCombat", openFor);
  Hooks.on("updateCombat", (combat, changes) => {
    if (foundry.utils.hasProperty(changes, `flags.${SYSTEM_ID}.battle`)) openFor(combat);
  });
  Hooks.on("createCombatant", ({ parent, actor }) => {
    if (!game.user.isGM && actor?.isOwner) openFor(parent);
  });
}

function followTokens(): void {
  Hooks.on("hoverToken", (token, isHovered) => shownBoard()?.highlight(token.document, isHovered));
  Hooks.on("controlToken", (_token, isControlled) => {
    const orders = shownBoard()?.orders;
    // Clicking a foe's token on the way to targeting it must not change who is aiming.
    if (!orders || !isControlled || orders.isAiming) return;
    const actors = selectedTokens().map(({ actor }) => actor);
    const ids = listedIn(orders.battle).flatMap(({ id, actor }) => (actors.includes(actor) ? id : []));
    if (ids.length) orders.select(ids);
  });
  Hooks.on("targetToken", (user, token, isTargeted) => {
    const orders = shownBoard()?.orders;
    if (!orders || user !== game.user || !isTargeted) return;
    const roster = orders.roster();
    const selected = orders.selectedIn(roster);
    const target = roster.find((one) => one.actor === token.actor && isShown(one) && !selected.includes(one));
    // A player's blow follows their target. The GM targets for many reasons, and so aims only when asked to.
    const follows = (one: (typeof roster)[number]): boolean =>
      !game.user.isGM && one.side !== target?.side && !!one.declaration && strikesBlow(one.declaration);
    if (target && (orders.isAiming || selected.some(follows))) orders.aim(target);
  });
}

function addTrackerButtons(tracker: HTMLElement): void {
  const { isGM } = game.user;
  const isOn = !!currentBattle();
  tracker.querySelector(".cc-sidebar-buttons")?.remove();
  const addIcon = (name: string, icon: string, onClick: () => unknown): HTMLButtonElement | null =>
    addSidebarButton(tracker, name, icon, onClick, (row) => tracker.querySelector(".combat-tracker")?.before(row));
  const add = (name: string, icon: string, label: string, onClick: () => unknown): void =>
    addIcon(name, icon, onClick)?.append(label);
  if (isOn) add("board", "fa-chess-board", t("Board.title"), openBoard);
  else if (isGM) add("battle", "fa-hand-fist", t("Battle.start"), battleDialog);
  if (isGM) add("forecast", "fa-scale-balanced", t("Forecast.button"), () => openForecast());
  const lines = isOn && addIcon("lines", "fa-share-nodes", () => saveSetting("mapLines", !setting("mapLines")));
  if (!lines) return;
  lines.ariaLabel = lines.dataset.tooltipText = t("Map.lines");
  lines.ariaPressed = String(setting("mapLines"));
}

export function registerBattleApps(): void {
  registerRoundCard();
  keepWindowsCurrent();
  keepSheetsCurrent();
  openWhenCalled();
  followTokens();
  registerMap();
  Hooks.on("renderCombatTracker", (_app, html) => addTrackerButtons(html));
  Hooks.on("clientSettingChanged", (key) => {
    for (const button of key === `${SYSTEM_ID}.mapLines` ? document.querySelectorAll('[data-crowe="lines"]') : [])
      button.ariaPressed = String(setting("mapLines"));
  });
  registerKeybinding("board", {
    name: "Board.key",
    hint: "Board.keyHint",
    key: "KeyB",
    run: toggleBoard,
  });
}
