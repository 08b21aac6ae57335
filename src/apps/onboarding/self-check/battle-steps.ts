// The self-check's steps for what a battle assumes of Foundry. Its Combat is never active, and ends no round.
import { t } from "../../../host/i18n";
import { refuse } from "../../../host/refusal";
import { findDocument, SYSTEM_ID } from "../../../host/system";
import { writeChanges } from "../../../services/history/world";
import { expectSame, Skipped, type StepList } from "./step";

async function withCombat(actor: Actor, run: (combat: Combat, combatant: Combatant) => unknown): Promise<void> {
  const flags = { [SYSTEM_ID]: { clock: { round: 2, step: "" } } };
  const data = { scene: null, round: 1, turn: null, flags, combatants: [{ actorId: actor.id }] };
  const combat = (await Combat.create(data)) ?? refuse("noBattle");
  try {
    await run(combat, combat.combatants.contents[0] ?? refuse("leftBattle"));
  } finally {
    await combat.update({ round: 0 });
    await combat.delete();
  }
}

const countRounds = (actor: Actor): Promise<void> =>
  withCombat(actor, async (combat, combatant) => {
    expectSame(combatant.actor, actor);
    await combat.nextRound();
    expectSame(`${combat.round} ${combat.turn}`, "2 null");
  });

async function letPlayerDeclare(actor: Actor): Promise<void> {
  const player = game.users.find(({ isGM }) => !isGM);
  if (!player) throw new Skipped(t("SelfCheck.needsPlayer"));
  const own = (level: CONST.DOCUMENT_OWNERSHIP_LEVELS): Promise<unknown> =>
    actor.update({ ownership: { [player.id]: level } });
  await own(CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER);
  await withCombat(actor, (_combat, combatant) => {
    expectSame(combatant.canUserModify(player, "update", { flags: { [SYSTEM_ID]: { number: 1 } } }), true);
  }).finally(() => own(CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE));
}

/** Undoing the end of a battle makes its Combat again, and its rounds name the Combatants by id. */
const restoreCombat = (actor: Actor): Promise<void> =>
  withCombat(actor, async (combat, { id }) => {
    const uuid = `Combat.${foundry.utils.randomID()}`;
    await writeChanges([{ uuid, path: "", to: combat.toObject() }]);
    const isThere = !!findDocument(`${uuid}.Combatant.${id}`);
    await writeChanges([{ uuid, path: "" }]);
    expectSame(isThere, true);
  });

function repeatSeed(): void {
  const first = (seed: number): number => new foundry.dice.MersenneTwister(seed).random();
  expectSame(first(1) === first(1) && first(1) !== first(2), true);
}

export const battleSteps: StepList = ({ npc }) => [
  { label: t("SelfCheck.Step.battleRounds"), run: () => countRounds(npc) },
  { label: t("SelfCheck.Step.playerDeclares"), run: () => letPlayerDeclare(npc) },
  { label: t("SelfCheck.Step.restoreCombat"), run: () => restoreCombat(npc) },
  { label: t("SelfCheck.Step.seeded"), run: repeatSeed },
];
