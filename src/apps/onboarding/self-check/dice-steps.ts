// The self-check's steps for what we assume of Foundry's dice.
import { showFaces } from "../../../documents/combatant";
import { t } from "../../../host/i18n";
import { refuse } from "../../../host/refusal";
import { GOOD } from "../../../rules/rolls/ladder";
import { unthrown } from "../../../rules/rolls/rolls";
import { toFoundryRoll } from "../../../services/rolls/dice";
import { expectSame, Skipped, type StepList } from "./step";

const FACES = [1, -1, 0, 1];

const shownFaces = (roll: Roll.Any): string =>
  roll.dice.flatMap(({ results }) => results.map(({ result }) => result)).join();

function rebuildStoredRoll(): void {
  const stored = toFoundryRoll({ ...unthrown({ trait: "", level: GOOD, terms: [] }), faces: FACES });
  // A message keeps its rolls as JSON.
  const roll = Roll.fromJSON(JSON.stringify(stored));
  expectSame(roll.total, 2);
  expectSame(shownFaces(roll), FACES.join());
}

async function keepTypedFaces(): Promise<void> {
  const roll = new Roll("4df + 1");
  showFaces(roll, FACES);
  await roll.evaluate({ allowInteractive: false });
  expectSame(roll.total, 2);
  expectSame(shownFaces(roll), FACES.join());
}

/** Foundry must read its dice setting by the same keys as `rollsByHand`. */
async function readDiceSetting(): Promise<void> {
  if (!game.user.hasPermission("MANUAL_ROLLS")) throw new Skipped(t("SelfCheck.needsManualRolls"));
  const own = game.settings.get("core", "diceConfiguration");
  try {
    for (const key of game.release.generation < 14 ? ["f"] : ["f", "default"]) {
      await game.settings.set("core", "diceConfiguration", { [key]: "manual" });
      expectSame(Roll.identifyFulfillableTerms(new Roll("4df").terms).length, 1);
    }
  } finally {
    await game.settings.set("core", "diceConfiguration", own);
  }
}

/** Physical dice are asked for when the very Roll that a Combatant gave is evaluated. This one has no dice. */
async function rollOnTracker(actor: Actor): Promise<void> {
  const combat = (await Combat.create({ scene: null, combatants: [{ actorId: actor.id }] })) ?? refuse("noBattle");
  const roll = new Roll("7");
  try {
    for (const combatant of combat.combatants) combatant.getInitiativeRoll = () => roll;
    await combat.rollInitiative([...combat.combatants.keys()]);
  } finally {
    await combat.delete();
  }
  expectSame(roll.total, 7);
}

export const diceSteps: StepList = ({ npc }) => [
  { label: t("SelfCheck.Step.trackerRoll"), run: () => rollOnTracker(npc) },
  { label: t("SelfCheck.Step.storedRoll"), run: rebuildStoredRoll },
  { label: t("SelfCheck.Step.typedFaces"), run: keepTypedFaces },
  { label: t("SelfCheck.Step.diceSetting"), run: readDiceSetting },
];
