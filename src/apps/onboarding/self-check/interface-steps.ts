// The self-check's steps for what we assume of Foundry's windows, markup and styles.
import { t } from "../../../host/i18n";
import { refuse } from "../../../host/refusal";
import { render, template } from "../../../host/system";
import { BaseItemSheet } from "../../shared/base-sheets";
import { expectSame, type StepList } from "./step";

import ApplicationV2 = foundry.applications.api.ApplicationV2;

/** Plain controls on a read-only sheet, so that these steps do not depend on how any real sheet is laid out. */
class ProbeSheet extends BaseItemSheet {
  static override PARTS = { probe: { template: template("onboarding/probe") } };

  override get isEditable(): boolean {
    return false;
  }
}

export function find(root: Element | null | undefined, selector: string): HTMLElement {
  return root?.querySelector<HTMLElement>(selector) ?? refuse("selfCheck", { expected: selector, found: "null" });
}

export async function whileOpen(sheet: unknown, look: (element: HTMLElement) => unknown): Promise<void> {
  if (!(sheet instanceof ApplicationV2)) refuse("selfCheck", { expected: "ApplicationV2", found: String(sheet) });
  await sheet.render({ force: true });
  try {
    await look(sheet.element);
  } finally {
    await sheet.close();
  }
}

function switchTab(sheet: HTMLElement): void {
  const shown = find(sheet, ".tab.active");
  const link = find(sheet, ".tabs > button:not(.active)");
  link.click();
  expectSame(find(sheet, `.tab[data-tab="${link.dataset.tab}"]`).checkVisibility(), true);
  expectSame(shown.checkVisibility(), false);
}

/** Each control must have the colours of the swatch beside it, which no rule of Foundry's reaches, and our height. */
function compareControls(root: Element): void {
  const swatch = getComputedStyle(find(root, "[data-swatch]"));
  for (const control of root.querySelectorAll<HTMLElement>("[data-probe]")) {
    // The probe is read-only, which greys its boxes.
    control.removeAttribute("disabled");
    const { color, backgroundColor } = getComputedStyle(control);
    const describe = (ink: string, ground: string): string => `${control.localName} ${ink} / ${ground}`;
    expectSame(describe(color, backgroundColor), describe(swatch.color, swatch.backgroundColor));
    // Foundry's own are 32 px high or more, and its buttons can fill their row.
    const { offsetHeight: height, offsetWidth: width } = control;
    const fits = height >= 24 && height < 32 && (control.localName !== "button" || width < 80);
    if (!fits) refuse("selfCheck", { expected: `${control.localName} 24–31 px`, found: `${width} × ${height} px` });
  }
}

/** The probe is put in a real message's element, which is on the page only while it is measured. */
async function compareCardControls(): Promise<void> {
  const message = await new ChatMessage.implementation({ content: "…", author: game.user.id }).renderHTML();
  find(message, ".message-content").innerHTML = await render("onboarding/probe", { isCard: true });
  document.body.append(message);
  try {
    compareControls(message);
  } finally {
    message.remove();
  }
}

function checkLinks(sheet: HTMLElement): void {
  expectSame(find(sheet, "button[data-probe]").matches(":disabled"), true);
  expectSame(find(sheet, "button[form]").matches(":disabled"), false);
}

/** A redraw moves a new editor onto the page, and leaves one that has not changed. */
async function redrawEditor(item: Item): Promise<void> {
  await whileOpen(item.sheet, async (sheet) => {
    const description = "<p>Crow</p>";
    await item.update({ system: { description } });
    await item.sheet?.render();
    const editor = find(sheet, "prose-mirror");
    expectSame("value" in editor && editor.value, description);
    await item.sheet?.render();
    expectSame(editor.isConnected, true);
  });
}

async function findSidebarButton(): Promise<void> {
  await ui.actors?.render({ force: true });
  find(ui.actors?.element, '[data-crowe="gmTools"]');
}

/** The hotbar runs a macro during a click, and so does this. The macro is never saved. */
async function readClickInMacro(): Promise<void> {
  const macro = new Macro.implementation({
    name: t("SelfCheck.name"),
    type: "script",
    author: game.user.id,
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER },
    command: "return event?.shiftKey;",
  });
  const button = document.createElement("button");
  const result = new Promise((resolve, reject) => {
    button.addEventListener("click", () => void (async () => macro.execute())().then(resolve, reject));
  });
  button.dispatchEvent(new MouseEvent("click", { shiftKey: true }));
  expectSame(await result, true);
}

export const interfaceSteps: StepList = ({ chosen }) => {
  const gear = (): Item => chosen.items.find(({ type }) => type === "gear") ?? refuse("noItem");
  const probe = (look: (element: HTMLElement) => void): Promise<void> =>
    whileOpen(new ProbeSheet({ document: gear() }), look);
  return [
    { label: t("SelfCheck.Step.tabs"), run: () => whileOpen(chosen.sheet, switchTab) },
    { label: t("SelfCheck.Step.sheetControls"), run: () => probe(compareControls) },
    { label: t("SelfCheck.Step.cardControls"), run: compareCardControls },
    { label: t("SelfCheck.Step.links"), run: () => probe(checkLinks) },
    { label: t("SelfCheck.Step.editor"), run: () => redrawEditor(gear()) },
    { label: t("SelfCheck.Step.sidebar"), run: findSidebarButton },
    { label: t("SelfCheck.Step.macro"), run: readClickInMacro },
  ];
};
