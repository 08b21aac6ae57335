// The self-check's steps for fighting from a token: its HUD, and our keys.
import { registerStatus } from "../../../host/generation";
import { t } from "../../../host/i18n";
import { refuse } from "../../../host/refusal";
import { floorInView, viewLevel } from "../../../host/scene-map";
import { SYSTEM_ID } from "../../../host/system";
import { drawHudPanel } from "../../character/token-hud";
import { makeScene } from "./document-steps";
import { find } from "./interface-steps";
import { expectAtMost, expectSame, Skipped, type StepList } from "./step";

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

/** A new condition is a new entry among the statuses. One of the stances stands in for it. */
async function changeStatuses(): Promise<void> {
  const status = Object.values(CONFIG.statusEffects).find(({ id }) => id === "engaged") ?? refuse("noItem");
  const expectOffered = (isOffered: boolean): Promise<void> =>
    withHud((hud) => expectSame(!!hud.querySelector(`[data-status-id="${status.id}"]`), isOffered));
  registerStatus({ ...status, hud: false });
  await expectOffered(false).finally(() => registerStatus(status));
  await expectOffered(true);
}

/** Views a temporary scene from its upper Level, with a token on each, and then returns to the scene before. */
async function lookFromLoft({ id: actorId }: Actor): Promise<void> {
  const [before, { level }] = [canvas.scene, floorInView()];
  const levels = [0, 20].map((bottom) => ({
    _id: foundry.utils.randomID(),
    name: String(bottom),
    elevation: { bottom, top: bottom + 20 },
  }));
  const scene = await makeScene({ levels, tokenVision: false } as Partial<Scene.CreateData>);
  const floors = levels.map(({ _id, elevation }) => ({ level: _id, elevation: elevation.bottom }));
  const data = floors.map((floor) => ({ name: scene.name, actorId, ...floor }));
  const tokens = await scene.createEmbeddedDocuments("Token", data);
  try {
    await viewLevel(scene, floors[1]?.level);
    if (!canvas.ready) throw new Skipped(t("SelfCheck.needsCanvas"));
    expectSame(JSON.stringify(floorInView()), JSON.stringify(floors[1]));
    expectSame(tokens.flatMap(({ object, elevation }) => (object?.isVisible ? elevation : [])).join(), "20");
  } finally {
    if (before) await viewLevel(before, level);
  }
}

async function measurePanel(hud: HTMLElement): Promise<void> {
  await drawHudPanel();
  const panel = find(hud, ".cc-hud");
  const box = panel.getBoundingClientRect();
  expectSame(getComputedStyle(panel).pointerEvents !== "none", true);
  expectAtMost(Math.abs(box.width - panel.offsetWidth), 2);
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

export const tokenSteps: StepList = ({ npc }) => [
  { label: t("SelfCheck.Step.hud"), run: () => withHud(findHarmButton) },
  { label: t("SelfCheck.Step.hudPanel"), run: () => withHud(measurePanel) },
  { label: t("SelfCheck.Step.statuses"), run: changeStatuses },
  { label: t("SelfCheck.Step.keys"), run: compareKeys },
  ...(game.release.generation < 14 ? [] : [{ label: t("SelfCheck.Step.levels"), run: () => lookFromLoft(npc) }]),
];
