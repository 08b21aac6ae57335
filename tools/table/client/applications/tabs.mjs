/** The part of ApplicationV2 that keeps its tabs. */
export class Tabbed extends EventTarget {
  static TABS = {};

  tabGroups = {};

  _getTabsConfig(group) {
    return this.constructor.TABS[group] ?? null;
  }

  _prepareTabs(group) {
    const { tabs = [], labelPrefix, initial = null } = this._getTabsConfig(group) ?? {};
    this.tabGroups[group] ??= initial;
    const prepared = tabs.map(({ id, cssClass, ...tab }) => {
      const active = this.tabGroups[group] === id;
      const label = labelPrefix && { label: `${labelPrefix}.${id}` };
      return [
        id,
        { ...label, ...tab, id, group, active, cssClass: [cssClass, active && "active"].filter(Boolean).join(" ") },
      ];
    });
    return Object.fromEntries(prepared);
  }

  changeTab(tab, group, { force = false, updatePosition = true } = {}) {
    if (!tab || !group) throw new Error("changeTab needs both a tab and a group.");
    if (this.tabGroups[group] === tab && !force) return;
    const all = (selector) => [...this.element.querySelectorAll(`${selector}[data-group="${group}"]`)];
    const links = all(".tabs > ");
    if (!links.some((link) => link.dataset.tab === tab))
      throw new Error(`No child of .tabs has group "${group}" and tab "${tab}".`);
    for (const element of [...links, ...all(".tab")]) element.classList.toggle("active", element.dataset.tab === tab);
    for (const link of links) if (link.localName === "button") link.ariaPressed = String(link.dataset.tab === tab);
    this.tabGroups[group] = tab;
    if (updatePosition && this.position.height === "auto") this.setPosition();
  }

  _onClickTab(event) {
    const { tab, group } = event.target.closest("[data-tab]").dataset;
    this.changeTab(tab, group, { event });
  }
}
