import { watch } from "../documents/receive.mjs";
import { button, h, iconButton } from "../html.mjs";
import { SidebarTab } from "./sidebar.mjs";

function addSelected() {
  const tokens = canvas.tokens.controlled.map((token) => token.document);
  return tokens.length ? TokenDocument.createCombatants(tokens) : ui.notifications.warn("Select some tokens first.");
}

function combatantRow(combatant) {
  const { id, img, name, combat, initiative, isDefeated, isOwner } = combatant;
  const isActive = combat.started && combat.combatant === combatant;
  return h(
    "li.combatant.directory-item",
    {
      "data-combatant-id": id,
      "aria-current": isActive && "true",
      class: [isActive && "active", isDefeated && "defeated"].filter(Boolean).join(" "),
    },
    h("img", { src: img, alt: "" }),
    h("div.token-name", {}, h("strong.name", {}, name)),
    initiative === null && isOwner
      ? iconButton("dice-d20", "Roll Initiative", () => combat.rollInitiative([id]))
      : h("strong.token-initiative", {}, initiative),
    game.user.isGM && iconButton("xmark", "Remove", () => combatant.delete()),
  );
}

export class CombatTracker extends SidebarTab {
  static DEFAULT_OPTIONS = { id: "combat", classes: ["directory"] };

  constructor() {
    super();
    watch(["Combat", "Combatant", "ActiveEffect", "Canvas"], () => this._refresh());
  }

  get viewed() {
    return game.combats.viewed;
  }

  async _renderHTML() {
    const combat = this.viewed;
    const { isGM } = game.user;
    const control = (label, method) => button(label, () => combat[method](), { "data-action": method });
    return [
      h(
        "header.combat-tracker-header",
        {},
        h(
          "strong.encounter-title",
          {},
          combat ? (combat.started ? `Round ${combat.round}` : "Not started") : "No encounter",
        ),
        isGM &&
          h(
            "div.action-buttons.flexrow",
            {},
            button("Add selected tokens", addSelected),
            combat && control("Roll all", "rollAll"),
          ),
      ),
      h(
        "ol.combat-tracker.directory-list.scrollable",
        {},
        combat?.turns.filter(({ visible }) => visible).map(combatantRow),
      ),
      combat &&
        h(
          "nav.combat-controls.action-buttons.flexrow",
          { "aria-label": "Combat" },
          isGM && !combat.started && control("Begin Combat", "startCombat"),
          isGM && combat.started && control("Previous Round", "previousRound"),
          isGM && combat.started && control("Previous Turn", "previousTurn"),
          combat.started &&
            (isGM || Boolean(combat.combatant?.isOwner)) &&
            control(isGM ? "Next Turn" : "End Turn", "nextTurn"),
          isGM && combat.started && control("Next Round", "nextRound"),
          isGM && control("End Combat", "endCombat"),
        ),
    ];
  }
}
