// Exercises the system in the Foundry that it is installed in, which no test of ours can reach.
import { defend, undo } from "../../services/exchange/answers";
import { attack } from "../../services/exchange/attack";
import { adjust, applyWound } from "../../services/exchange/overrides";
import { craftingApi } from "../../services/crafting/api";
import { artifactsIn } from "../../data/item/artifact";
import type { ArtifactModel } from "../../data/item/artifact";
import { setting } from "../../data/settings";
import { t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { STAGES } from "../../rules/crafting/design";
import { SUPERB } from "../../rules/dice/ladder";

function expectSame(found: unknown, expected: unknown): void {
  if (found !== expected) refuse("selfCheck", { found: String(found), expected: String(expected) });
}

async function openAndClose({ sheet }: Actor | Item): Promise<void> {
  await sheet?.render(true);
  const isOurs = sheet instanceof foundry.applications.api.ApplicationV2 && sheet.element?.matches(".clan-crowe");
  await sheet?.close();
  expectSame(isOurs, true);
}

function makeActors(): Promise<Actor[]> {
  const name = t("SelfCheck.name");
  const types = Item.TYPES.filter((type) => type in CONFIG.Item.dataModels && !type.includes("."));
  const skills = STAGES.map((stage) => ({ name: stage, type: "skill" as const, system: { level: SUPERB } }));
  const items = [...types.map((type) => ({ name, type })), ...skills];
  return Actor.createDocuments([
    { name, type: "chosen", items, system: { attributes: { intelligence: SUPERB } } },
    { name, type: "npc", system: { standingDefense: "ask" } },
  ]);
}

async function playExchange(attacker: Actor, target: Actor): Promise<ChatMessage> {
  const card = await attack({ attacker, target });
  // Fixed damage makes the result certain, whatever the dice do.
  await adjust(card, { finalDamage: 3 });
  await defend(card, "dodge");
  await applyWound(card);
  expectSame((await card.renderHTML()).querySelectorAll(".cc-strike").length, 1);
  expectSame(target.statuses.has("hurt"), true);
  return card;
}

/** A design from scratch: a secret roll, kept in a journal entry. */
async function rollDesign(crafter: Actor): Promise<void> {
  const artifact = (): ArtifactModel => artifactsIn(crafter.items)[0] ?? refuse("noItem");
  await artifact().parent.update({ system: { design: { route: "scratch" } } });
  await craftingApi.work(artifact().parent);
  expectSame(Object.keys(artifact().log).length, 1);
}

async function cleanUp(actors: Actor[]): Promise<void> {
  const ids = actors.map(({ id }) => id);
  const cards = game.messages.filter(({ speaker }) => ids.includes(speaker.actor ?? ""));
  const secrets = actors
    .flatMap((actor) => artifactsIn(actor.items))
    .flatMap(({ projectId }) => game.journal.get(projectId) ?? []);
  for (const document of [...cards, ...secrets, ...actors]) await document.delete();
}

/** Runs every step, even after one fails, and gives the report. */
export async function runSelfCheck(): Promise<string> {
  const lines: string[] = [];
  let failed = 0;
  async function check<Result>(step: string, run: () => Promise<Result>): Promise<Result | null> {
    try {
      const result = await run();
      lines.push(t("SelfCheck.passed", { step }));
      return result;
    } catch (error) {
      failed++;
      lines.push(t("SelfCheck.failed", { step, reason: String(error) }));
      return null;
    }
  }

  const actors = (await check(t("SelfCheck.documents"), makeActors)) ?? [];
  const [chosen, npc] = ["chosen", "npc"].map((type) => actors.find((actor) => actor.type === type));
  if (chosen && npc) {
    const oneOfEach = new Map([chosen, npc, ...chosen.items].map((document) => [document.type, document]));
    for (const [type, document] of oneOfEach) await check(t("SelfCheck.sheet", { type }), () => openAndClose(document));
    const card = await check(t("SelfCheck.exchange"), () => playExchange(chosen, npc));
    if (card)
      await check(t("SelfCheck.undo"), () => undo(card).then(() => expectSame(npc.statuses.has("hurt"), false)));
    await check(t("SelfCheck.work"), () => rollDesign(chosen));
  }
  await check(t("SelfCheck.cleanUp"), () => cleanUp(actors));

  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    t("SelfCheck.summary", { passed: lines.length - failed, failed }),
    t("SelfCheck.versions", { system: game.system.version, format: setting("dataFormat"), core: game.version }),
    t("SelfCheck.modules", { modules: modules.join(", ") || "0" }),
    navigator.userAgent,
    ...lines,
  ].join("\n");
}
