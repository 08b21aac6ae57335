// The self-check's steps for what a battle assumes of Foundry. Its Combat is never active, and ends no round.
import { catchUp } from "../../../host/commands/acting-tab";
import { t } from "../../../host/i18n";
import { refuse } from "../../../host/refusal";
import { findDocument, SYSTEM_ID } from "../../../host/system";
import { writeChanges } from "../../../services/history/world";
import { makeScene } from "./document-steps";
import { expectSame, Skipped, type StepList } from "./step";

async function withCombat(
  actor: Actor,
  run: (combat: Combat, combatant: Combatant) => unknown,
  token?: TokenDocument,
): Promise<void> {
  const combatant = { actorId: actor.id, tokenId: token?.id, sceneId: token?.parent?.id };
  const flags = { [SYSTEM_ID]: { clock: { round: 2, step: "" } } };
  const data = { scene: null, round: 1, turn: null, flags, combatants: [combatant] };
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

async function withToken(actor: Actor, run: (combat: Combat, token: TokenDocument) => unknown): Promise<void> {
  const data = { name: actor.name, actorId: actor.id, actorLink: false };
  const [token = refuse("noActor")] = await (await makeScene()).createEmbeddedDocuments("Token", [data]);
  await withCombat(actor, (combat) => run(combat, token), token);
}

/** The spoils of a deleted token are read from a copy in memory, and an undo makes it again from the same data. */
const restoreToken = (actor: Actor): Promise<void> =>
  withToken(actor, async (combat, token) => {
    const [item] = (await token.actor?.createEmbeddedDocuments("Item", [{ name: actor.name, type: "gear" }])) ?? [];
    const [uuid, data, itemUuid] = [token.uuid ?? "", token.toObject(), item?.uuid];
    await token.delete();
    // Foundry sends the Combatant's deletion only once it has heard of the token's.
    for (let trip = 0; trip < 5 && combat.combatants.size; trip++) await catchUp();
    expectSame(combat.combatants.size, 0);
    const copy = new CONFIG.Token.documentClass(structuredClone(data), { parent: token.parent });
    expectSame(copy.actor?.items.get(item?.id ?? "")?.uuid, itemUuid);
    await writeChanges([{ uuid, path: "", to: data }]);
    expectSame(!!findDocument(itemUuid), true);
  });

/** Only the active Combat records a trail, so this tries no more than that one can be read and cleared. */
const clearTrails = (actor: Actor): Promise<void> =>
  withToken(actor, async (combat, token) => {
    await combat.clearMovementHistories(combat.combatants.contents);
    expectSame(token.movementHistory.length, 0);
  });

function repeatSeed(): void {
  const first = (seed: number): number => new foundry.dice.MersenneTwister(seed).random();
  expectSame(first(1) === first(1) && first(1) !== first(2), true);
}

export const battleSteps: StepList = ({ npc }) => [
  { label: t("SelfCheck.Step.battleRounds"), run: () => countRounds(npc) },
  { label: t("SelfCheck.Step.playerDeclares"), run: () => letPlayerDeclare(npc) },
  { label: t("SelfCheck.Step.restoreCombat"), run: () => restoreCombat(npc) },
  { label: t("SelfCheck.Step.restoreToken"), run: () => restoreToken(npc) },
  { label: t("SelfCheck.Step.clearTrails"), run: () => clearTrails(npc) },
  { label: t("SelfCheck.Step.seeded"), run: repeatSeed },
];
