// Exercises the system in the Foundry that it is installed in, which no test of ours can reach.
import { setting } from "../../../data/settings";
import { listWords, t } from "../../../host/i18n";
import { bandSteps } from "./band-steps";
import { battleSteps } from "./battle-steps";
import { commandSteps } from "./command-steps";
import { diceSteps } from "./dice-steps";
import { documentSteps } from "./document-steps";
import { downtimeSteps } from "./downtime-steps";
import { interfaceSteps } from "./interface-steps";
import { mapSteps } from "./map-steps";
import { moveSteps } from "./move-steps";
import { playSteps } from "./play-steps";
import { secretSteps } from "./secret-steps";
import { Skipped, type Bench, type CheckOutcome, type SelfCheckStep, type StepList } from "./step";
import { makeBench, removeTemporaryDocuments } from "./temporary";
import { tokenSteps } from "./token-steps";
import { windowSteps } from "./window-steps";

/** A feature adds its own steps here. */
const STEP_LISTS: StepList[] = [
  playSteps,
  documentSteps,
  diceSteps,
  downtimeSteps,
  moveSteps,
  commandSteps,
  secretSteps,
  battleSteps,
  bandSteps,
  interfaceSteps,
  windowSteps,
  tokenSteps,
  mapSteps,
];

async function tryStep({ label: step, run }: SelfCheckStep): Promise<CheckOutcome> {
  try {
    await run();
    return { verdict: "passed", step, reason: "" };
  } catch (error) {
    if (error instanceof Skipped) return { verdict: "skipped", step, reason: error.message };
    return { verdict: "failed", step, reason: String(error) };
  }
}

const reportLine = ({ verdict, step, reason }: CheckOutcome): string => t(`SelfCheck.${verdict}`, { step, reason });

export function checkReport(outcomes: CheckOutcome[], byHand: CheckOutcome[]): string {
  const having = (verdict: CheckOutcome["verdict"]): CheckOutcome[] =>
    outcomes.filter((one) => one.verdict === verdict);
  const [failed, skipped, passed] = [having("failed"), having("skipped"), having("passed")];
  const seen = (verdict: CheckOutcome["verdict"]): number => byHand.filter((one) => one.verdict === verdict).length;
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    t("SelfCheck.summary", { passed: passed.length, failed: failed.length, skipped: skipped.length }),
    t("SelfCheck.handSummary", { passed: seen("passed"), failed: seen("failed"), skipped: seen("skipped") }),
    t("SelfCheck.versions", { system: game.system.version, format: setting("dataFormat"), core: game.version }),
    t("SelfCheck.modules", { modules: listWords(modules) || "0" }),
    navigator.userAgent,
    ...[...failed, ...skipped, ...passed].map(reportLine),
    t("SelfCheck.byHand"),
    ...byHand.map(reportLine),
  ].join("\n");
}

async function runSteps(): Promise<CheckOutcome[]> {
  let bench: Bench | undefined;
  const outcomes = [await tryStep({ label: t("SelfCheck.documents"), run: async () => (bench = await makeBench()) })];
  const steps = STEP_LISTS.flatMap((list) => (bench ? list(bench) : []));
  steps.push({ label: t("SelfCheck.cleanUp"), run: removeTemporaryDocuments });
  for (const step of steps) outcomes.push(await tryStep(step));
  return outcomes;
}

let running: Promise<CheckOutcome[]> | undefined;

/** Runs every step, even after one fails. A second call meanwhile shares the same run. */
export function runSelfCheck(): Promise<CheckOutcome[]> {
  running ??= runSteps().finally(() => (running = undefined));
  return running;
}
