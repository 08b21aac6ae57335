// The blows, deaths and Passions among the changes that a step makes to actors' logs.
import { isBattle, roundIn } from "../../data/combat/flags";
import { combatsWith } from "../../data/combat/running-combats";
import { stepOfCard, storedHistory, type StoredStep } from "../../data/history/journal";
import { designOf } from "../../data/item/find-designs";
import { isEqual } from "../../host/generation";
import { findActor, isCharacter } from "../../host/system";
import { deathKey, type ChronicleFact, type Person } from "../../rules/chronicle/facts";
import { woundOutcomes } from "../../rules/chronicle/wounds";
import type { LoggedEvent } from "../../rules/conditions/lasting";
import { eventIn, eventPath } from "../../rules/conditions/log";
import { strikeKey } from "../../rules/exchange/referee";
import type { StrikeData } from "../../rules/exchange/strike";
import { markOf, type Effect } from "../../rules/history/effects";
import { valueAt, withValue } from "../../rules/plain-data";
import type { StoryRecord } from "../../rules/story/record";
import { bandAround, isOurs, thingOf, type Scribe } from "./scribe";

type Log = Record<string, LoggedEvent>;

export const blowKey = (uuid: string | null, key: string): string => markOf(uuid ?? "", eventPath(key));

export const storyIn = ({ details }: StoredStep): StoryRecord | undefined => Object(details).story;

/** The battle and the round that a card is of. */
export function roundOn(card: object | undefined): Pick<ChronicleFact<"blow">, "battle" | "round"> | undefined {
  const { battle, number } = Object(valueAt(card, "system.round"));
  return battle ? { battle, round: number } : undefined;
}

function battleAround(step: StoredStep, actor: Actor): Pick<ChronicleFact<"blow">, "battle" | "round"> {
  const running = combatsWith(actor).find(isBattle);
  const fought = running ? { battle: running.id ?? "", round: roundIn(running) } : { battle: storyIn(step)?.battle };
  return roundOn((step.cards ?? stepOfCard(step.card)?.cards)?.[0]) ?? fought;
}

/** The artifact among a striker's Items that passes this test, as a blow names it. */
function artifactUsedBy(
  uuid: string,
  isIt: (item: Item) => boolean,
): Pick<ChronicleFact<"blow">, "artifact" | "weapon"> {
  const used = findActor(uuid)?.items.find((item) => item.type === "artifact" && isIt(item));
  const thing = used && thingOf(designOf(used)!);
  return { artifact: thing?.id, weapon: thing?.name };
}

/** Who a strike fell on and who dealt it, with any artifact that they dealt it with. */
export function strikersIn(
  scribe: Scribe,
  strike: StrikeData,
  victim: string,
): Pick<ChronicleFact<"blow">, "on"> & Partial<ChronicleFact<"blow">> {
  const { attacker, target, move } = strike;
  const [from, to] = target.uuid === victim ? [attacker, target] : [target, attacker];
  const isUsed = ({ id, name }: Item): boolean =>
    !from.hidden && (from === attacker && move ? move.id.startsWith(`${id}_`) : name === from.weapon);
  const by = from.uuid === victim ? undefined : scribe.person(from);
  return { on: scribe.person(to), by, ...artifactUsedBy(from.uuid, isUsed) };
}

function dealingOf(
  scribe: Scribe,
  step: StoredStep,
  actor: Actor,
  key: string,
  event?: LoggedEvent,
): Pick<ChronicleFact<"blow">, "on"> & Partial<ChronicleFact<"blow">> {
  const strike = Object.entries(step.strikes ?? {}).find(([id]) => strikeKey(step.card ?? "", id) === key)?.[1];
  if (strike) return strikersIn(scribe, strike, actor.uuid ?? "");
  const story = storyIn(step);
  const inStory = (uuid: string | null | undefined): Person | undefined => {
    const found = story?.groups.flat().find((one) => one.uuid === uuid);
    return found && scribe.person(found);
  };
  const { by = "", weapon } = story?.blows?.find(({ on }) => on === actor.uuid) ?? {};
  // A note that was on no card is only for the victim's owners to read.
  const cause = step.isPublic && !story && event?.note ? String(event.note) : undefined;
  return {
    on: inStory(actor.uuid) ?? scribe.personOf(actor),
    by: inStory(by),
    ...artifactUsedBy(by, ({ name }) => name === weapon),
    cause,
    // A story whose result a private roll hides is not told, but its wounds are plain to see.
    story: step.isPublic ? story?.id : undefined,
  };
}

export function deathOf(scribe: Scribe, actor: Actor, key: string): ChronicleFact<"death"> {
  const passions = actor.items.filter(({ type }) => type === "passion");
  return {
    kind: "death",
    who: scribe.personOf(actor),
    blow: blowKey(actor.uuid, key),
    passions: passions.map(({ name, system }) => ({ name, tie: String(Object(system).tie) })),
    card: foundry.utils.randomID(),
    band: bandAround(actor),
  };
}

const isLogRow = ({ path }: Effect): boolean => /^system\.log\.[^.]+$/.test(path);

const logWith = (log: Log, rows: Effect[], side: "from" | "to"): Log =>
  rows.reduce((all, row) => withValue(all, row.path.slice(eventPath("").length), row[side]) as Log, log);

/** An actor's log before this step. One that was made with no GM online is written already, as are those after it. */
function logBefore(step: StoredStep, { uuid, system }: Actor): Log {
  const history = storedHistory();
  const written = history.steps.slice(history.placeOf(step)).flatMap(({ effects }) => effects);
  return logWith(system.log, written.filter((row) => row.uuid === uuid && isLogRow(row)).reverse(), "from");
}

function noteWounds(scribe: Scribe, step: StoredStep, actor: Actor, effects: Effect[]): void {
  const [{ health }, log] = [actor.system, logBefore(step, actor)];
  const events = logWith(log, effects, "to");
  const before = woundOutcomes({ ...health, events: log });
  const after = woundOutcomes({ ...health, events });
  const isHero = actor.type === "chosen" || isOurs(actor);
  const isSeen = isHero || step.isPublic || !!storyIn(step) || combatsWith(actor).some(isBattle);
  for (const key of new Set([...Object.keys(before), ...Object.keys(after)])) {
    const [outcome, mark] = [after[key], blowKey(actor.uuid, key)];
    if (isEqual(before[key] ?? {}, outcome ?? {})) continue;
    if (!outcome) scribe.drop(mark);
    else if (scribe.annals.knows(mark)) scribe.add(mark, { ...outcome, isGone: false });
    else if (isSeen && (isHero || outcome.fells || outcome.kills)) {
      const dealing = dealingOf(scribe, step, actor, key, events[key]);
      scribe.add(mark, { kind: "blow", ...outcome, ...battleAround(step, actor), ...dealing });
    }
  }
  const [earlier, fatal] = [before, after].map((all) => Object.keys(all).find((key) => all[key]!.kills));
  if (!fatal) scribe.drop(deathKey(actor.uuid));
  else if (!earlier && actor.type === "chosen" && !scribe.personOf(actor).mask)
    scribe.add(deathKey(actor.uuid), deathOf(scribe, actor, fatal));
}

/** Whether the wound behind a blow or a death outlasts this undo. One that the GM has restored outlasts its own step. */
export function outlastsUndo({ annals }: Scribe, effects: Effect[], key: string): boolean {
  const blow = annals.find(annals.find(key, "death")?.blow ?? key, "blow");
  if (!blow) return false;
  const [uuid = "", path = ""] = blow.key.split(" ");
  const change = effects.find((one) => one.uuid === uuid && one.path === path);
  return Object(change ? change.to : valueAt(findActor(uuid), path)).undone === false;
}

const WOUNDING = ["wound", "defeat", "death", "clear"];

export function noteBlows(scribe: Scribe, step: StoredStep): void {
  const rows = step.effects.filter(isLogRow);
  for (const [uuid, effects] of Map.groupBy(rows, (effect) => effect.uuid)) {
    const actor = findActor(uuid);
    const mayWound = effects.some(({ to }) => WOUNDING.includes(Object(to).kind) || Object(to).undone);
    if (isCharacter(actor) && mayWound) noteWounds(scribe, step, actor, effects);
  }
}

/** By the kind of step that spends a point on one. */
const USE_BY_STEP: Record<string, ChronicleFact<"passion">["use"]> = {
  raiseRoll: "raise",
  softenWound: "soften",
  spendPassion: "other",
};

export const hasPassion = ({ items }: Actor, name: string): boolean =>
  items.some((item) => item.type === "passion" && item.name === name);

/** A point is told with what it was spent on, even if the battle has ended since. */
function occasionOf(
  { annals }: Scribe,
  step: StoredStep,
  actor: Actor,
): Pick<ChronicleFact<"passion">, "battle" | "round" | "story"> {
  const story = stepOfCard(step.card)?.cards?.find(({ type }) => type === "story")?._id;
  const told = story
    ? annals.all("story").findLast((one) => one.story === story)
    : step.effects.map(({ uuid, path }) => annals.find(markOf(uuid, path), "blow")).find(Boolean);
  return { ...(told ? { battle: told.battle, round: told.round } : battleAround(step, actor)), story };
}

export function notePassions(scribe: Scribe, step: StoredStep): void {
  const use = step.isPublic === false ? undefined : USE_BY_STEP[step.kind];
  for (const effect of use ? step.effects : []) {
    const [event, actor] = [eventIn(effect), findActor(effect.uuid)];
    const isSpent = !effect.from && (event?.kind === "spend" || event?.kind === "passion");
    if (!actor || !isSpent || !hasPassion(actor, event.note)) continue;
    const call = { who: scribe.personOf(actor), passion: event.note, use: event.kind === "passion" ? "endure" : use };
    if (!call.who.mask)
      scribe.add(markOf(effect.uuid, effect.path), {
        kind: "passion",
        ...call,
        ...occasionOf(scribe, step, actor),
      } as ChronicleFact);
  }
}
