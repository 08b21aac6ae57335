// Each document is upgraded and stamped in one update, so a run can stop anywhere and start again.
import { saveSetting, setting } from "../../data/settings";
import { persist, type Asker, type Write } from "../../host/commands/command";
import { defineCommand } from "../../host/commands/requests";
import { t } from "../../host/i18n";
import { attempt, notify, refuse } from "../../host/refusal";
import { keysLoaded } from "../secrets/keys";
import { isDatedDelta } from "./clock-readings";
import type { StoredData, Upgradable } from "./migration";
import { newestFormat, tokenUpgradeOf, upgradeOf, worldUpgradeOf } from "./migrations";

function formatOf(source: object): number | undefined {
  const format = foundry.utils.getProperty(source, "system.format");
  return typeof format === "number" ? format : undefined;
}

/** A document with no format is not of one of our types, and one from a newer format is never rewritten. */
async function upgrade(
  document: Upgradable,
  source: StoredData = document.toObject(),
  from = formatOf(source),
): Promise<void> {
  if (from === undefined || from >= newestFormat()) return;
  const changes = upgradeOf(document, source, from);
  const target: {
    updateSource(changes: object, options: { dryRun: true }): unknown;
    update(changes: object, options: object): Promise<unknown>;
  } = document;
  // An invalid update would otherwise only show a notice, and seem to have worked.
  target.updateSource(foundry.utils.deepClone(changes), { dryRun: true });
  if (!(await persist(() => target.update(foundry.utils.deepClone(changes), { diff: false }))))
    refuse("requestBlocked");
}

interface Job {
  name: string;
  run(): Promise<void>;
}

const jobFor = (document: Upgradable, run = (): Promise<void> => upgrade(document)): Job => ({
  name: `${document.name ?? document.documentName} (${document.uuid})`,
  run,
});

const isBehind = (document: Upgradable): boolean => (formatOf(document) ?? Infinity) < newestFormat();

const upgradeJobsFor = (documents: Upgradable[]): Job[] =>
  documents
    .flatMap((document): Upgradable[] => (document instanceof Actor ? [...document.items, document] : [document]))
    .filter(isBehind)
    .map((document) => jobFor(document));

/** Only what a token holds of its own. The rest follows its base actor. */
function tokenJobs(token: TokenDocument, worldFormat: number): Job[] {
  const own = token.toObject().delta;
  const actor = !token.actorLink && !!(own?.items?.length || !foundry.utils.isEmpty(own?.system)) && token.actor;
  if (!actor || !own) return [];
  const items = upgradeJobsFor((own.items ?? []).flatMap(({ _id }) => actor.items.get(_id ?? "") ?? []));
  if (foundry.utils.isEmpty(own.system)) return items;
  const source = { type: actor.type, system: own.system ?? {} };
  const from = formatOf(source) ?? (isDatedDelta(source) ? Math.min(2, worldFormat) : worldFormat);
  return [...items, jobFor(actor, () => upgrade(actor, source, from))];
}

function placementJobs(token: TokenDocument, worldFormat: number): Job[] {
  const changes = tokenUpgradeOf(token, worldFormat);
  const run = async (): Promise<void> => void (await persist(() => token.update(changes)));
  return foundry.utils.isEmpty(changes) ? [] : [{ name: `${token.name} (${token.uuid})`, run }];
}

async function allJobs(worldFormat: number): Promise<Job[]> {
  const packs = game.packs.filter((pack) => !pack.locked && ["Actor", "Item", "Scene"].includes(pack.documentName));
  const packed: unknown[] = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
  // Foundry sets aside a document that fails validation, and the upgrade may be what mends it.
  const invalid = [game.actors, game.items].flatMap((collection) =>
    [...collection.invalidDocumentIds].map((id) => collection.getInvalid(id)),
  );
  const all = [...game.actors, ...game.items, ...game.messages, ...game.scenes, ...invalid, ...packed];
  const tokens = all.flatMap((scene) => (scene instanceof Scene ? scene.tokens.contents : []));
  const documents = all.filter((one) => one instanceof Actor || one instanceof Item || one instanceof ChatMessage);
  return [
    ...tokens.flatMap((token) => [...placementJobs(token, worldFormat), ...tokenJobs(token, worldFormat)]),
    ...upgradeJobsFor(documents),
  ];
}

/** One write for each document, then one for the world. A document that fails is named at the end, and stops no other. */
async function migrationWrites(_payload: void, asker: Asker): Promise<Write[]> {
  const worldFormat = setting("dataFormat") || newestFormat();
  if (worldFormat > newestFormat()) return [];
  await keysLoaded();
  const jobs = await allJobs(worldFormat);
  const bar = ui.notifications?.info(t("Migration.progress"), { progress: true, console: false });
  const failed: string[] = [];
  const upgrades = jobs.map(({ name, run }, index) => async () => {
    await run().catch((error: Error) => failed.push(`${name}: ${error.message}`));
    bar?.update({ pct: index / jobs.length });
  });
  const finish = async (): Promise<void> => {
    bar?.update({ pct: 1 });
    if (failed.length) refuse("migrationFailed", { names: failed.join("; ") });
    if (setting("dataFormat") !== newestFormat()) await saveSetting("dataFormat", newestFormat());
    notify(t("Migration.done"));
  };
  return [...worldUpgradeOf(worldFormat, asker), ...upgrades, finish];
}

// As a command, it runs in one GM's tab, between other steps, and again if that tab is closed.
const requestMigration = defineCommand<void>("migrate", {
  subject: () => "world",
  commit: migrationWrites,
  isUrgent: true,
});

/** GM only. Brings every document in the world to the newest data format. */
export async function migrate(): Promise<void> {
  await requestMigration();
}

export async function migrateIfDue(): Promise<void> {
  const format = setting("dataFormat");
  if (format > newestFormat()) notify(t("Migration.newer"), "warning");
  else if (game.users.activeGM?.id !== game.user.id || format === newestFormat()) return;
  else await (format ? attempt(migrate) : saveSetting("dataFormat", newestFormat()));
}

/** An old export or a locked pack can bring an earlier format into a world that is up to date. */
export function migrateNewcomers(): void {
  const isOurs = (userId: unknown): boolean => userId === game.user.id && setting("dataFormat") === newestFormat();
  const upgradeScene = async ({ tokens }: Scene, userId: unknown): Promise<void> => {
    const jobs = isOurs(userId) ? tokens.contents.flatMap((token) => tokenJobs(token, newestFormat())) : [];
    for (const { run } of jobs) await attempt(run);
  };
  Hooks.on("createScene", (scene, _options, userId) => void upgradeScene(scene, userId));
  Hooks.on(
    "updateScene",
    (scene, changes, _options, userId) => void ("tokens" in changes && upgradeScene(scene, userId)),
  );
  for (const hook of ["createActor", "createItem", "updateActor", "updateItem"] as const) {
    Hooks.on(hook, async (document: Actor | Item, ...rest: unknown[]) => {
      if (!isOurs(rest.at(-1)) || document.parent instanceof TokenDocument) return;
      for (const { run } of upgradeJobsFor([document])) await attempt(run);
    });
  }
}
