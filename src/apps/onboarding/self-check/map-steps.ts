// The self-check's step for what a battle draws on the map. It draws on a token in view, and erases it again.
import { t } from "../../../host/i18n";
import { SYSTEM_ID } from "../../../host/system";
import { KeptDrawing, paintLine, paintToken } from "../../battle/map-painting";
import { expectSame, Skipped, type StepList } from "./step";

const REFRESH_WAIT_MS = 2000;

/** Whether Foundry tells us once it has refreshed the token's nameplate. */
function isRefreshHeard(token: foundry.canvas.placeables.Token): Promise<boolean> {
  return new Promise((resolve) => {
    const settle = (isHeard: boolean): void => {
      Hooks.off("refreshToken", listener);
      resolve(isHeard);
    };
    const listener = Hooks.on("refreshToken", (refreshed) => void (refreshed === token && settle(true)));
    setTimeout(() => settle(false), REFRESH_WAIT_MS);
    token.renderFlags.set({ refreshNameplate: true });
  });
}

async function drawOnToken(): Promise<void> {
  const token = canvas.tokens?.placeables.find(({ visible }) => visible);
  if (!token?.nameplate || !canvas.tokens) throw new Skipped(t("SelfCheck.needsToken"));
  const name = `${SYSTEM_ID}.selfCheck`;
  const [plates, line] = [new KeptDrawing(name, paintToken), new KeptDrawing(name, paintLine)];
  const parents: PIXI.Container[] = [token, canvas.tokens];
  const count = (): number => parents.flatMap(({ children }) => children).filter((one) => one.name === name).length;
  const { w: space, h: height, center } = token;
  const from = { x: center.x, y: center.y, radius: space / 2 };
  try {
    plates.show(token, { number: "1", count: "", fate: t("Map.fled"), warning: "", width: space, height, space });
    line.show(canvas.tokens, { sort: "windUp", weight: "strong", from, to: { ...from, x: from.x + space }, space });
    expectSame(count(), 2);
    token.nameplate.text = name;
    expectSame(await isRefreshHeard(token), true);
    expectSame(token.nameplate.text === name, false);
  } finally {
    for (const drawing of [plates, line]) drawing.erase();
  }
  expectSame(count(), 0);
}

export const mapSteps: StepList = () => [{ label: t("SelfCheck.Step.mapDrawing"), run: drawOnToken }];
