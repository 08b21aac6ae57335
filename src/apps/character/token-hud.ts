// A token's weapons, moves and stances, beside Foundry's HUD, so that its owner fights with no sheet open.
import { traitOf } from "../../data/actor/traits";
import { FIGHT_HOOKS } from "../../data/combat/running-combats";
import { signed, t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { icon, render } from "../../host/system";
import { requireOneOf } from "../../rules/errors";
import { STANCES } from "../../rules/exchange/attack";
import { setStance } from "../../services/battle/stances";
import { equip, recover, stockOf, weaponOf, whyWeaponUnusable } from "../../services/exchange/weapons";
import { whyCannotAct } from "../../services/rolls/rolls";
import { clickMove, clickWeapon } from "../battle/quick-declare";
import { attackHintFor } from "../exchange/attack-view";
import { stanceViews, type StanceView } from "../health/health-view";
import { moveButtons, type MoveButton } from "../moves/move-buttons";
import { press, type Actions, type Data } from "../shared/actions";
import { shareKeyboard } from "../shared/keyboard";
import { morph } from "../shared/morph";

interface WeaponView {
  id: string;
  name: string;
  img: string | null;
  level: number;
  bonus: string;
  /** How many are left, where that can be other than one. */
  stock: string | false;
  /** What a click does: a weapon that is not in hand is readied or recovered first. */
  action: "attack" | "ready" | "recover";
  /** Where it is, if it is not in hand. */
  place: string | false;
  hint: string;
  whyNot: string | null;
}

function weaponView(actor: Actor, item: Item | null): WeaponView {
  const weapon = weaponOf(item);
  const { equipped, thrown, quantity, skill, modifier } = weapon.stats;
  const left = stockOf(weapon);
  const action = !left && thrown ? "recover" : !equipped && left ? "ready" : "attack";
  return {
    id: item?.id ?? "",
    name: weapon.name,
    img: item?.img ?? icon("fist"),
    level: traitOf(actor, skill).level,
    bonus: signed(modifier),
    stock: quantity !== 1 && `×${left}`,
    action,
    place: action !== "attack" && t(action === "ready" ? "Item.stowed" : "Item.allThrown"),
    hint: action === "attack" ? attackHintFor(actor) : t(`Quick.${action}`),
    whyNot: action === "attack" ? (whyCannotAct(actor) ?? whyWeaponUnusable(weapon)) : null,
  };
}

interface PanelView {
  uuid: string;
  weapons: WeaponView[];
  moves: MoveButton[];
  stances: StanceView[];
}

function panelContext(actor: Actor): PanelView {
  const items = actor.items.filter(({ system }) => !!system.asWeapon);
  items.sort((a, b) => a.sort - b.sort || a.name.localeCompare(b.name));
  return {
    uuid: actor.uuid,
    weapons: [...items, null].map((item) => weaponView(actor, item)),
    moves: moveButtons(actor),
    stances: stanceViews(actor),
  };
}

const hudItemOf = (actor: Actor, { itemId = "" }: Data): Item => actor.items.get(itemId) ?? refuse("noItem");

const HUD_ACTIONS: Actions<Actor> = {
  attack: (attacker, data, { shiftKey }) =>
    clickWeapon({ attacker, weapon: data.itemId ? hudItemOf(attacker, data) : null, shift: shiftKey }),
  useMove: (actor, data, { shiftKey }) => clickMove({ item: hudItemOf(actor, data), move: data.move, shift: shiftKey }),
  ready: (actor, data) => equip(hudItemOf(actor, data)),
  recover: (actor, data) => recover(hudItemOf(actor, data)),
  stance: (actor, { stance, on }) => setStance(actor, requireOneOf("stance", stance, STANCES), on !== "true"),
};

/** The actor whose HUD is open, if this user fights with them. A band, or a module's type of actor, has no wounds. */
function fighterOnHud(): Actor | null {
  const actor = canvas.tokens?.hud?.object?.actor;
  return actor?.isOwner && actor.system.health ? actor : null;
}

function onClick(event: MouseEvent): void {
  const button = (event.target as Element).closest<HTMLElement>("[data-action]");
  const action = HUD_ACTIONS[button?.dataset.action ?? ""];
  const actor = fighterOnHud();
  // Foundry's HUD would look for an action of its own by the same name.
  event.stopPropagation();
  if (button && action && actor) void press(action, actor, button, event);
}

function placePanel(panel: HTMLElement, hud: HTMLElement): void {
  hud.append(panel);
  panel.addEventListener("click", onClick);
  shareKeyboard(panel);
}

/**
 * Foundry scales its HUD with the zoom and the grid, so our panel is scaled back. It stays left of Foundry's buttons,
 * unless the token is too near an edge of the screen for that.
 */
function fitPanel(): void {
  const hud = canvas.tokens?.hud?.element;
  const panel = hud?.querySelector<HTMLElement>(".cc-hud");
  if (!hud?.offsetWidth || !panel) return;
  const scale = hud.offsetWidth / hud.getBoundingClientRect().width;
  Object.assign(panel.style, { scale, marginRight: "" });
  for (const side of ["left", "below", "above"]) {
    panel.dataset.side = side;
    const { left, top, bottom } = panel.getBoundingClientRect();
    if (left >= 0 && top >= 0 && bottom <= innerHeight) return;
  }
  // Zoomed far in, no side has room, so it slides in from the edge.
  panel.dataset.side = "left";
  panel.style.marginRight = `${Math.floor(Math.min(0, panel.getBoundingClientRect().left) * scale)}px`;
}

let drawings = 0;

/** Draws the panel on the HUD that is open, or takes it off one that should have none. */
export async function drawHudPanel(): Promise<void> {
  const drawing = ++drawings;
  const actor = fighterOnHud();
  const html = actor ? await render("character/hud", panelContext(actor)) : "";
  const hud = canvas.tokens?.hud?.element;
  if (!hud || drawing !== drawings) return;
  const old = hud.querySelector<HTMLElement>(".cc-hud");
  const fresh = Object.assign(document.createElement("div"), { innerHTML: html }).querySelector<HTMLElement>(".cc-hud");
  if (!fresh) return old?.remove();
  if (old) morph(old, fresh);
  else placePanel(fresh, hud);
  fitPanel();
}

export function registerHudPanel(): void {
  Hooks.on("renderTokenHUD", () => void drawHudPanel());
  // Foundry may move and scale its HUD after these hooks, but has done so by the next frame.
  for (const hook of ["renderTokenHUD", "canvasPan"] as const)
    Hooks.on(hook, () => void requestAnimationFrame(fitPanel));
  // An unlinked token's actor has the id of its base actor, whose changes it shows too.
  const redrawFor = (changed: { id: string | null } | null): void => {
    if (changed && changed.id === canvas.tokens?.hud?.object?.actor?.id) void drawHudPanel();
  };
  Hooks.on("updateActor", redrawFor);
  // In a battle its buttons declare, and say so.
  for (const hook of FIGHT_HOOKS) Hooks.on(hook, () => void drawHudPanel());
  const ofEffects = ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const;
  for (const hook of [...ofEffects, "createItem", "updateItem", "deleteItem"] as const) {
    Hooks.on(hook, ({ parent }: { parent: { id: string | null } | null }) => redrawFor(parent));
  }
}
