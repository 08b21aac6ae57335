// What the world should be, worked out afresh from the steps that stand. It shares no code with the system's undo.
import { isDeepStrictEqual } from "node:util";
import { inflateSync, strFromU8 } from "fflate";
import { expect } from "vitest";
import { keyring, open } from "../../../src/host/secrets";
import { resolveStrike } from "../../../src/rules";
import { foldLasting } from "../../../src/rules/conditions/lasting";
import { foldHealth } from "../../../src/rules/health/health";
import { inOrder } from "../../../src/rules/log";

const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const valueAt = (data, path) => path.split(".").reduce((inner, key) => inner?.[key], data);
const total = (terms) => terms.reduce((sum, term) => sum + (term.value ?? term), 0);

/** What no step writes, and what a step writes for good. */
const NOT_REPLAYED = /\.system\.(plan|asked|secrets|heard)$|\.flags\.clan-crowe\.lastPlan$|^World\.lived$/;

/** The objects that a step wrote whole, in which Foundry fills in defaults. */
const unfilled = new WeakSet();

function written(value) {
  if (!isRecord(value)) return value;
  const copy = Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, written(inner)]));
  if (Object.keys(copy).length) unfilled.add(copy);
  return copy;
}

function setAt(data, path, value) {
  const keys = path.split(".");
  const last = keys.pop();
  const parent = keys.reduce((inner, key) => (inner[key] ??= {}), data);
  if (value === undefined) delete parent[last];
  else parent[last] = written(value);
}

const setting = (documents, { uuid, path, to }) => setAt(documents[uuid], path, to);
const adding = (documents, { uuid, path, from = 0, to = 0 }) =>
  setAt(documents[uuid], path, (valueAt(documents[uuid], path) ?? 0) + to - from);
const stored = ({ name, system, flags }) => written({ name, system, flags });

const REPLAYS = {
  field: setting,
  event: setting,
  roll: setting,
  stance: setting,
  moment: setting,
  count: adding,
  level: adding,
  clock: adding,
  kept() {},
  made: (documents, { uuid, to }) => void (documents[uuid] = stored(to)),
  deleted: (documents, { uuid }) => void delete documents[uuid],
  moved(documents, { uuid, path, from, to }) {
    documents[path] = documents[uuid];
    delete documents[uuid];
    for (const [key, value] of Object.entries(to.system))
      if (JSON.stringify(value) !== JSON.stringify(from.system[key])) documents[path].system[key] = value;
  },
};

/** An effect of these kinds stands only while the value that it replaced would still have been there. */
const READS_ITS_PATH = ["field", "level"];

/** The rows that stand, in order but without their numbers. */
const liveRows = (log = {}) =>
  inOrder(log).flatMap(([key, { order, ...row }]) => (row.undone || row.undoneBy ? [] : written({ key, ...row })));

/** A log whose beginning has been folded away can be compared only by what it comes to. */
function outcomeOf(log) {
  const track = Object.values(log).findLast((event) => event.track)?.track;
  const { landings, ...health } = foldHealth({ events: log, track });
  return JSON.parse(JSON.stringify({ ...health, track: null, ...foldLasting(log) }));
}

function differences(wanted, found, path) {
  if (wanted === found || NOT_REPLAYED.test(path) || (path && isDeepStrictEqual(wanted, found))) return [];
  if (path.endsWith(".system.log")) {
    const view = found?.start ? outcomeOf : (log) => ({ ...liveRows(log) });
    return differences(view(wanted), view(found), `${path} rows`);
  }
  if (isRecord(wanted ?? {}) && isRecord(found ?? {})) {
    const keys = new Set([...Object.keys(wanted ?? {}), ...(unfilled.has(wanted) ? [] : Object.keys(found ?? {}))]);
    if (!wanted || !found) return holdsNothing(wanted ?? found) ? [] : [`${path}: ${brief(wanted)} is ${brief(found)}`];
    return [...keys].flatMap((key) => differences(wanted[key], found[key], path ? `${path}.${key}` : key));
  }
  // A count that is back at 0 is the same as none.
  const [before, now] = [wanted, found].map((value) => JSON.stringify(value ?? 0));
  return before === now ? [] : [`${path}: ${brief(wanted)} is ${brief(found)}`];
}

const holdsNothing = (value) => !value || (isRecord(value) && Object.values(value).every(holdsNothing));
const brief = (value) => String(JSON.stringify(value)).slice(0, 200);

const resultOf = ({ roll }) => (roll ? roll.level + total(roll.terms) + total(roll.faces) : 0);

/** Who should carry a strike's wound and how large it should be, from the numbers on its card. */
function woundDue({ state, wound, kind, attacker, target, defense, delivery, difficulty, harmless }) {
  if (state !== "resolved" || wound === "undone" || harmless) return [];
  const [from, to] =
    kind === "clash" && resultOf(target) > resultOf(attacker) ? [target, attacker] : [attacker, target];
  const { finalDamage } = resolveStrike({
    attack: resultOf(from),
    defense: kind === "clash" ? "parry" : defense,
    defenseResult: resultOf(to),
    ...{ delivery, difficulty },
    ...{ attackerBody: from.strikingBody, weapon: total(from.force), defenderBody: to.body, armour: total(to.cover) },
  });
  const softened = Math.min(8, 2 * Math.ceil(finalDamage / 2) - 2);
  const taken = to.passion?.use === "soften" ? softened : finalDamage;
  return taken > 0 ? [[to.uuid, taken]] : [];
}

/** The step with the sealed figures of its strikes put back. */
function withFigures(step, keys) {
  for (const { id, key } of keys) keyring.set(id, key);
  for (const [id, { attacker, target }] of Object.entries(step.sealed ? open(step.sealed).strikes : {})) {
    Object.assign(step.strikes[id].attacker, attacker);
    Object.assign(step.strikes[id].target, target);
  }
  return step;
}

/** Each state that it takes is one that `stateOfPlay` gave. */
export class Replay {
  /** By id. It keeps the steps that have since grown too old to be undone. */
  #steps = new Map();
  #first;
  #isClockSet;

  /** With `isClockSet`, someone moves the clock by hand, and so the steps do not account for it. */
  constructor(first, isClockSet) {
    this.#first = first;
    this.#isClockSet = isClockSet;
  }

  get steps() {
    return [...this.#steps.values()].sort((a, b) => a.order - b.order);
  }

  hasAged = (state) => state.steps.length < this.#steps.size;

  #learn(state) {
    for (const [id, packed] of state.steps) {
      if (this.#steps.has(id)) continue;
      const step = withFigures(JSON.parse(strFromU8(inflateSync(Buffer.from(packed, "base64")))), state.keys);
      this.#steps.set(id, step);
      if (step.kind === "undo") this.#addOldRows(step, new Map(state.steps));
    }
  }

  /** A row can be undone when its step is too old to be. The undo then names no step, so this finds its part. */
  #addOldRows({ effects: reverts, takesBack }, recent) {
    const named = Object.keys(takesBack).flatMap((id) => this.#steps.get(id)?.effects ?? []);
    const isSame = (a, b) => a.path === b.path && (a.kind === "roll" || a.uuid === b.uuid);
    const rows = reverts.filter(
      (one) => /^system\.(log|experience)\./.test(one.path) && !named.some((other) => isSame(other, one)),
    );
    for (const { id, effects } of this.steps.filter((step) => !recent.has(step.id))) {
      const made = effects.filter((effect) => rows.some((row) => isSame(effect, row)));
      const goes = (effect) => made.some((one) => one === effect || (one.part && one.part === effect.part));
      if (made.length) takesBack[id] = effects.flatMap((effect, index) => (goes(effect) ? index : []));
    }
  }

  /** Each step that stands, with only the effects that do, and the paths of those that have gone. */
  get standing() {
    const undos = this.steps.flatMap(({ takesBack = {} }) => Object.entries(takesBack));
    return this.steps.flatMap((step) => {
      const gone = undos.flatMap(([id, which]) => (id === step.id ? which : []));
      const effects = step.effects.filter(({ kind }, index) => kind !== "final" && !gone.includes(index));
      return gone.includes("all") ? [] : { ...step, effects, lost: gone.map((index) => step.effects[index].path) };
    });
  }

  #differences(wanted, { documents }) {
    const time = this.#isClockSet ? documents.World.time : wanted.World.time;
    return differences({ ...wanted, World: { ...wanted.World, time } }, documents, "");
  }

  #replayed(standing, state) {
    const documents = JSON.parse(JSON.stringify(this.#first.documents));
    const faults = [];
    // The history no longer knows what stance an old step left, so that is taken as it is found.
    const recent = new Map(state.steps);
    for (const effect of this.steps.flatMap(({ id, effects }) => (recent.has(id) ? [] : effects))) {
      if (effect.kind === "stance")
        setting(documents, { ...effect, to: valueAt(state.documents[effect.uuid], effect.path) });
    }
    for (const { id, kind: step, effects } of standing) {
      for (const effect of effects) {
        const { kind, uuid, path } = effect;
        if (kind === "stance" && !recent.has(id)) continue;
        // Fighters join a battle, and the tracker turns back, with no step.
        if (/^ChatMessage|Combatant/.test(uuid) || (uuid.startsWith("Combat") && path === "round")) continue;
        const found = valueAt(documents[uuid], path);
        if (READS_ITS_PATH.includes(kind) && !path.startsWith("lived"))
          faults.push(...differences(found, effect.from, `what ${step} read of ${uuid}.${path}`));
        if (kind !== "made" && !documents[uuid])
          faults.push(`${step} stands, but ${uuid} is not there for its ${kind}`);
        else REPLAYS[kind](documents, effect);
        if (kind === "count" && valueAt(documents[uuid], path) < 0) faults.push(`${step} takes ${path} below 0`);
      }
    }
    return { documents, faults };
  }

  /** Every actor is what the standing steps give, and agrees with the strikes, the icons and the cards. */
  check(state, message) {
    this.#learn(state);
    const { standing } = this;
    const { documents, faults } = this.#replayed(standing, state);
    const strikes = strikeFaults(standing, documents);
    faults.push(
      ...this.#differences(documents, state),
      ...strikes,
      ...otherFaults(standing, state, this.hasAged(state)),
    );
    const { time, lived } = state.documents.World;
    if (!this.#isClockSet && time !== (lived.world ?? 0))
      faults.push(`the clock reads ${time}, and ${lived.world} is lived`);
    if (faults.length) throw new Error([`The world is wrong ${message}:`, ...faults].join("\n+ "));
  }

  /** Once all is undone, the world is the one that it began with, unless some steps were too old to be undone. */
  checkUndone(state, message) {
    this.check(state, message);
    if (this.hasAged(state)) return;
    expect(this.#differences(this.#first.documents, state), message).toEqual([]);
    expect(state.fighters, message).toEqual(this.#first.fighters);
  }
}

/** The wounds, conditions and uses of moves that differ from what the strikes say, unless they were changed singly. */
function strikeFaults(standing, documents) {
  const cards = {};
  for (const { card, strikes } of standing) if (strikes) cards[card] = { ...cards[card], ...strikes };
  const byHand = standing.flatMap(({ kind, lost, effects }) =>
    kind === "restoreEvent" ? effects.map(({ path }) => path) : lost,
  );
  const logs = Object.entries(documents).flatMap(([uuid, { system }]) => (system?.round ? [[uuid, system.log]] : []));
  const faults = [];
  const compare = (key, due, view = ([uuid]) => uuid) => {
    const held = logs.flatMap(([uuid, log]) => (log[key] && !log[key].undone ? [[uuid, log[key].amount]] : []));
    const [wanted, found] = [due, held].map((list) => JSON.stringify(list.map(view)));
    if (wanted !== found && !byHand.includes(`system.log.${key}`)) faults.push(`${key}: ${wanted} is ${found}`);
  };
  const stands = ({ state, wound }) => state === "waiting" || (state === "resolved" && wound !== "undone");
  for (const [card, strikes] of Object.entries(cards)) {
    for (const [id, strike] of Object.entries(strikes)) {
      const { move, harmless, attacker } = strike;
      compare(`${card}-${id}`, woundDue(strike), String);
      if (!move) continue;
      if (!harmless && attacker.gives) compare(`${card}-${id}-condition`, woundDue(strike));
      const isPaid = Object.values(strikes).some((one) => one.move?.use === move.use && stands(one));
      compare(`${card}-${move.use}-use1`, isPaid ? [[attacker.uuid]] : []);
    }
  }
  return faults;
}

const WOUND_ICONS = ["hurt", "veryHurt", "incapacitated", "nearDeath"];
const CONDITION_ICONS = ["bleeding", "burning", "poisoned", "prone", "warded"];

function otherFaults(standing, { documents, fighters, cards }, hasAged) {
  const faults = [];
  const same = (what, wanted, found) =>
    String(wanted) === String(found) || faults.push(`${what}: ${wanted} is ${found}`);
  for (const { uuid, condition, conditions, icons } of fighters) {
    const wound = WOUND_ICONS.filter((id) => id === condition);
    same(
      `${uuid} wound icons`,
      wound,
      icons.filter((id) => WOUND_ICONS.includes(id)),
    );
    same(
      `${uuid} condition icons`,
      conditions,
      icons.filter((id) => CONDITION_ICONS.includes(id)),
    );
  }
  const items = Object.values(documents);
  same("cattle", 20, total(items.flatMap(({ name, system }) => (name === "Cattle" ? system.quantity : []))));
  const lost = items.flatMap(({ system: { log = {}, inherited = [], secrets } = {} }) =>
    [...inherited, ...Object.keys(log).filter((key) => log[key].sealed)].filter(
      (key) => !secrets[key]?.startsWith("clanCroweSealed:"),
    ),
  );
  same("rolls with no sealed secret", [], lost);

  const restored = standing.flatMap(({ kind, effects }) =>
    kind === "restoreEvent" ? effects.map(({ path }) => path) : [],
  );
  for (const { name, system: { log = {}, attuned, untended = {}, readyMade } = {} } of items) {
    const orphans = liveRows(log).filter(
      ({ key, subject }) => log[subject]?.undone && !restored.includes(`system.log.${key}`),
    );
    same(
      `${name}'s events about what is undone`,
      [],
      orphans.map(({ kind }) => kind),
    );
    const isMade =
      readyMade ||
      liveRows(log).some(({ task, ending }) => task === "construction" && ["passed", "botch"].includes(ending));
    if (!isMade) same(`${name} is unmade, and in use`, false, !!attuned || !(hasAged || holdsNothing(untended)));
  }

  const posted = standing.flatMap((step) => step.cards ?? []);
  const rounds = posted.flatMap(({ system: { round } = {} }) => (round ? `${round.battle} ${round.number}` : []));
  same("rounds played", [...new Set(rounds)], rounds);
  // A GM who undoes only a condition's count of days has them lived again.
  const areDaysRelived = standing.some(({ lost }) => lost.some((path) => path.includes("-days-")));
  const harms = [
    ...posted.flatMap(({ system = {} }) => system.harms ?? system.round?.harms ?? []),
    // A round that is played again shows the harm of its latest playing.
    ...standing.flatMap(({ details }) => details?.harms ?? []),
  ].map(({ uuid, key }) => `${uuid} system.log.${key}`);
  for (const { kind, effects, details } of standing.filter(
    (step) => !["passTime", "restoreEvent"].includes(step.kind),
  )) {
    for (const { uuid, path, from, to } of effects.filter((one) => one.to?.kind === "wound" && one.to.subject)) {
      same(`the harm of ${kind} is on a card`, true, harms.includes(`${uuid} ${path}`));
      // Playing a round again can move its harm in the log, or take it back.
      const isReplayed = !!details?.harms && from?.amount === to.amount;
      if (!areDaysRelived && !isReplayed) same(`the harm of ${kind} falls twice`, false, !!from && !from.undone);
    }
  }
  for (const [id, isUndone] of Object.entries(cards))
    same(`card ${id} is undone`, !posted.some(({ _id }) => _id === id), isUndone);
  return faults;
}
