// The one place where a step's changes meet Foundry: it reads documents as plain data, and writes what differs.
import { livedMoments } from "../../data/history/lived";
import { saveSetting, setting } from "../../data/settings";
import { worldTime } from "../../host/calendar";
import type { Guard, Write } from "../../host/commands/command";
import { removal } from "../../host/generation";
import { findActor, findDocument } from "../../host/system";
import { placeOf, Sketch, WORLD, type Change, type Difference, type World } from "../../rules/history/sketch";
import { valueAt, withValue, type Source } from "../../rules/plain-data";
import { stancesOf, statusJobs, type WantedStatuses } from "./statuses";
import { sendJobs, type WriteJob } from "./write-jobs";

/** What is common to the kinds of document that a step writes. */
interface Writable {
  _source: Source;
  update(changes: object, options: object): Promise<unknown>;
  delete(): Promise<unknown>;
  createEmbeddedDocuments(type: string, data: object[], options: object): Promise<unknown>;
  updateEmbeddedDocuments(type: string, updates: object[], options: object): Promise<unknown>;
  deleteEmbeddedDocuments(type: string, ids: string[]): Promise<unknown>;
}

function writableAt(uuid: string): Writable | undefined {
  const found = findDocument(uuid);
  return found instanceof foundry.abstract.Document ? Object(found) : undefined;
}

export const liveWorld: World = (uuid) => {
  if (uuid === WORLD) return { time: worldTime(), lived: livedMoments(), lastRound: setting("lastRound") };
  const actor = findActor(uuid);
  return actor ? { ...actor._source, statuses: stancesOf(actor) } : writableAt(uuid)?._source;
};

/** The uuid of the actor that this uuid names, or that holds the Item that it names. */
export const holderUuid = (uuid: string): string | null => /^(.*Actor\.\w+)(\.Item\.\w+)?$/.exec(uuid)?.[1] ?? null;

/** The uuids of the documents that this tab is writing for a step. */
const writing = new Set<string>();

/** Lets a hook tell a step's own write from one that a user made by hand. */
export const isBeingWritten = (uuid: string | null): boolean => writing.has(uuid ?? "");

/** With `diff` off, Foundry gives back every document that no module vetoed. */
const ALWAYS = { diff: false };

function updateData(values: Source): Source {
  const changes = Object.entries(values).map(([path, value]) => {
    const at = path.lastIndexOf(".");
    return value === undefined ? removal(path.slice(0, at), path.slice(at + 1)) : { [path]: structuredClone(value) };
  });
  return Object.assign({}, ...changes);
}

const job = (key: string, send: Write, uuid = "", count = 1): WriteJob => ({
  key,
  send,
  count,
  actor: findActor(holderUuid(uuid)),
});

function worldJobs({ time, lastRound, ...moments }: Source): WriteJob[] {
  const changed = Object.entries(moments).reduce<unknown>(
    (data, [path, to]) => withValue(data, path, to),
    liveWorld(WORLD),
  );
  const saving = (key: "lived" | "lastRound", value: string): WriteJob =>
    job(key, () => saveSetting(key, value).then(() => setting(key) === value));
  const now = worldTime();
  const advancing = job("time", () => game.time.advance(Number(time) - now).then(() => worldTime() !== now));
  return [
    ...(time === undefined ? [] : [advancing]),
    ...(lastRound === undefined ? [] : [saving("lastRound", String(lastRound))]),
    ...(Object.keys(moments).length ? [saving("lived", JSON.stringify(valueAt(changed, "lived")))] : []),
  ];
}

function updateJobs(uuid: string, values: Source): WriteJob[] {
  if (uuid === WORLD) return worldJobs(values);
  const document = findDocument(uuid);
  const { statuses = {} } = foundry.utils.expandObject({ ...values }) as { statuses?: WantedStatuses };
  const fields = Object.fromEntries(Object.entries(values).filter(([path]) => !path.startsWith("statuses.")));
  const jobs = document instanceof Actor ? statusJobs(document, statuses) : [];
  // Modules listen for the tracker's own Next Round.
  if (document instanceof Combat && fields.round === document.round + 1) {
    const { round } = document;
    delete fields.round;
    jobs.push(job(`${uuid} round`, () => document.nextRound().then(() => document.round > round)));
  }
  const update = job(uuid, () => writableAt(uuid)!.update(updateData(fields), ALWAYS), uuid);
  return Object.keys(fields).length ? [update, ...jobs] : jobs;
}

const isEmbedded = (uuid: string): boolean => /\.(Item|Combatant|Token)\.\w+$/.test(uuid);

/** One job for the embedded documents of each parent. */
function embeddedJobs(
  verb: string,
  uuids: string[],
  send: (parent: Writable, type: string, uuids: string[]) => Promise<unknown>,
): WriteJob[] {
  return [...Map.groupBy(uuids.filter(isEmbedded), (uuid) => placeOf(uuid).parent)].map(([parent, own]) =>
    job(`${verb} ${own}`, () => send(writableAt(parent)!, placeOf(own[0]!).type, own), parent, own.length),
  );
}

function jobsFor({ created, updated, deleted }: Difference): WriteJob[] {
  const dataOf = (uuid: string): object => ({ ...structuredClone(created.get(uuid)), _id: placeOf(uuid).id });
  const create = (uuid: string): Promise<unknown> =>
    placeOf(uuid).type === "Combat"
      ? Combat.create(dataOf(uuid), { keepId: true, keepEmbeddedIds: true })
      : Item.create(dataOf(uuid) as Item.CreateData, { keepId: true });
  const makeEmbedded = (uuids: string[]): WriteJob[] =>
    embeddedJobs("make", uuids, (parent, type, own) =>
      parent.createEmbeddedDocuments(type, own.map(dataOf), { keepId: true }),
    );
  // A Combatant that is made before its token would take the name of the token's base actor.
  const tokens = [...created.keys()].filter((uuid) => placeOf(uuid).type === "Token");
  if (tokens.length) return makeEmbedded(tokens);
  // Likewise, it needs its actor to be there.
  const actors = [...created.keys()].filter((uuid) => /^Actor\.\w+$/.test(uuid));
  const createActors = (): Promise<unknown> =>
    Actor.createDocuments(actors.map(dataOf) as Actor.CreateData[], { keepId: true });
  if (actors.length) return [job(`make ${actors}`, createActors, "", actors.length)];
  const making = [
    ...[...created.keys()]
      .filter((uuid) => !placeOf(uuid).parent)
      .map((uuid) => job(`make ${uuid}`, () => create(uuid))),
    ...makeEmbedded([...created.keys()]),
  ];
  const changesOf = (uuid: string): Source => ({ _id: placeOf(uuid).id, ...updateData(updated.get(uuid)!) });
  const updating = [
    ...[...updated].flatMap(([uuid, values]) => (isEmbedded(uuid) ? [] : updateJobs(uuid, values))),
    ...embeddedJobs("update", [...updated.keys()], (parent, type, own) =>
      parent.updateEmbeddedDocuments(type, own.map(changesOf), ALWAYS),
    ),
  ];
  const deleting = [
    ...deleted
      .filter((uuid) => !isEmbedded(uuid))
      .map((uuid) => job(`delete ${uuid}`, () => writableAt(uuid)!.delete())),
    ...embeddedJobs("delete", deleted, (parent, type, own) =>
      parent.deleteEmbeddedDocuments(
        type,
        own.map((uuid) => placeOf(uuid).id),
      ),
    ),
  ];
  // Nothing is deleted until all that is new has been made, so that no crash loses an Item on its way.
  return [...making, ...updating, ...(making.length ? [] : deleting)];
}

/** Writes whichever of these changes the world does not show yet. It refuses if a module vetoes one. */
export async function writeChanges(changes: Change[], guard?: Guard): Promise<void> {
  for (const { uuid } of changes) writing.add(uuid);
  try {
    await sendJobs(() => jobsFor(new Sketch(liveWorld, changes).difference()), guard, true);
  } finally {
    for (const { uuid } of changes) writing.delete(uuid);
  }
}
