import { ApplicationV2 } from "../applications/application.mjs";
import { fieldGroup } from "../applications/templates.mjs";
import { BooleanField, DataField, NumberField, StringField } from "../data/value-fields.mjs";
import { button, h } from "../html.mjs";
import { SidebarTab } from "./sidebar.mjs";

/** @type {(theme: "light" | "dark") => void} */
export function applyTheme(theme) {
  for (const { classList } of [document.body, ui.sidebar.element]) {
    for (const name of ["light", "dark"]) classList.toggle(`theme-${name}`, name === theme);
  }
}

function fieldFor({ type, choices, range }) {
  if (type instanceof DataField) return type;
  if (type === Boolean) return new BooleanField();
  return type === Number ? new NumberField({ choices, ...range }) : new StringField({ choices });
}

const editableSettings = () =>
  [...game.settings.settings.values()].filter(
    ({ config, scope }) => config && (scope !== "world" || game.user.can("SETTINGS_MODIFY")),
  );

export class SettingsConfig extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "settings-config",
    tag: "form",
    position: { width: 680 },
    window: { title: "Game Settings", contentClasses: ["standard-form"] },
    form: { closeOnSubmit: true, handler: SettingsConfig.#save },
  };

  static async #save(_event, _form, { object }) {
    const changed = editableSettings().filter(
      ({ id, namespace, key }) => object[id] !== game.settings.get(namespace, key),
    );
    for (const { id, namespace, key } of changed) await game.settings.set(namespace, key, object[id]);
    if (changed.some(({ requiresReload }) => requiresReload))
      ui.notifications.info("Reload the page to apply the change.");
  }

  async _renderHTML() {
    const localize = (key = "") => game.i18n.localize(key);
    const menus = [...game.settings.menus].filter(
      ([, { restricted }]) => !restricted || game.user.can("SETTINGS_MODIFY"),
    );
    const menuRows = menus.map(([key, { name, label, hint, type: Menu }]) =>
      h(
        "div.form-group",
        {},
        h("label", {}, localize(name)),
        button(localize(label), () => new Menu().render({ force: true }), { "data-key": key }),
        h("p.hint", {}, localize(hint)),
      ),
    );
    const rows = editableSettings().map((setting) => {
      const { id, name: label, hint, choices, namespace, key } = setting;
      return fieldGroup(fieldFor(setting), {
        name: id,
        label,
        hint,
        choices,
        value: game.settings.get(namespace, key),
        localize: true,
        type: setting.type === Number ? "number" : undefined,
        rootId: this.id,
      });
    });
    return [
      h("div.standard-form.scrollable", {}, menuRows, rows),
      h("footer.form-footer", {}, h("button", { type: "submit" }, "Save Changes")),
    ];
  }

  _replaceHTML(children, content) {
    content.replaceChildren(...children);
  }
}

export class Settings extends SidebarTab {
  static DEFAULT_OPTIONS = { id: "settings" };

  _onActivate() {
    this.render();
  }

  async _renderHTML() {
    const switchTheme = () => {
      const applications = document.body.classList.contains("theme-dark") ? "light" : "dark";
      game.settings.set("core", "uiConfig", { colorScheme: { applications, interface: applications } });
    };
    const tours = game.tours.filter(({ config }) => config.display && (!config.restricted || game.user.isGM));
    return [
      h("h4", {}, `${game.system.title} ${game.system.version}`),
      h("p.hint", {}, `A practice table that acts as generation ${game.release.generation}. It is not Foundry VTT.`),
      button("Configure Settings", () => game.settings.sheet.render({ force: true }), { "data-app": "configure" }),
      button("Switch light and dark", switchTheme),
      ...tours.map((tour) => button(`Tour: ${tour.title}`, () => tour.start(), { "data-tour": tour.key })),
      button("Join as another user", () => location.assign("/join")),
    ];
  }
}
