// The self-check's steps for fighting from a token: its HUD, and our keys.
import { t } from "../../../host/i18n";
import { refuse } from "../../../host/refusal";
import { SYSTEM_ID } from "../../../host/system";
import { drawHudPanel } from "../../character/token-hud";
import { expectSame, Skipped, type StepList } from "./step";

import ApplicationV2 = foundry.applications.api.ApplicationV2;

async function withHud(look: (hud: HTMLElement) => unknown): Promise<void> {
  // The generation 13 types leave `bind` out; those for 14 have it.
  const hud: (ApplicationV2.Any & { bind?(token: object): Promise<void> }) | null | undefined = canvas.tokens?.hud;
  const token = canvas.tokens?.placeables.find(({ actor }) => actor?.system.health);
  if (!hud?.bind || !token) throw new Skipped(t("SelfCheck.needsToken"));
  await hud.bind(token);
  try {
    await look(hud.element);
  } finally {
    await hud.close();
  }
}

const findHarmButton = (hud: HTMLElement): void => expectSame(!!hud.querySelector('.col > [data-crowe="harm"]'), true);

const overlap = (a: DOMRect, b: DOMRect): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

async function measurePanel(hud: HTMLElement): Promise<void> {
  await drawHudPanel();
  const panel = hud.querySelector(".cc-hud") ?? refuse("selfCheck", { expected: ".cc-hud", found: "null" });
  const box = panel.getBoundingClientRect();
  expectSame(box.width > 0 && getComputedStyle(panel).pointerEvents !== "none", true);
  const controls = [...hud.querySelectorAll(".control-icon, .attribute input")];
  expectSame(controls.filter((control) => overlap(box, control.getBoundingClientRect())).length, 0);
}

/** Ours answer with Shift held too, so only Control or Alt sets one of Foundry's apart from them. */
function compareKeys(): void {
  const keysOf = (namespace: string): string[] =>
    [...(game.keybindings.bindings ?? [])]
      .flatMap(([action, bindings]) => (action.startsWith(`${namespace}.`) ? bindings : []))
      .filter(({ modifiers }) => modifiers.every((modifier) => modifier.toUpperCase() === "SHIFT"))
      .map(({ key }) => key);
  const taken = keysOf("core");
  expectSame(taken.length > 0, true);
  const shared = keysOf(SYSTEM_ID).filter((key) => taken.includes(key));
  expectSame(`[${shared.join()}]`, "[]");
}

export const tokenSteps: StepList = () => [
  { label: t("SelfCheck.Step.hud"), run: () => withHud(findHarmButton) },
  { label: t("SelfCheck.Step.hudPanel"), run: () => withHud(measurePanel) },
  { label: t("SelfCheck.Step.keys"), run: compareKeys },
];
