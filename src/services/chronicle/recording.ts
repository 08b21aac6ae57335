// What a step adds to the chronicle. The GM's tab works it out as the step is committed, while the world is still as it was.
import { storedEdits } from "../../data/chronicle/journal";
import { isBattle } from "../../data/combat/flags";
import { combatsWith } from "../../data/combat/running-combats";
import { storedHistory, type StoredStep } from "../../data/history/journal";
import { findDesign } from "../../data/item/find-designs";
import { waiting } from "../../host/commands/stored-requests";
import { findActor, SYSTEM_ID } from "../../host/system";
import { runJoinedBy } from "../../rules/chronicle/entries";
import type { Tale } from "../../rules/chronicle/facts";
import { markOf } from "../../rules/history/effects";
import { placeOf } from "../../rules/history/sketch";
import { valueAt } from "../../rules/plain-data";
import { setChronicler } from "../history/steps";
import { noteBattles, noteFates, settleMusters } from "./battle-facts";
import { noteCard } from "./card-facts";
import { headingNow, Scribe, thingOf } from "./scribe";
import { noteFlaw, noteWork, workKeys } from "./work-facts";
import { storyIn, noteBlows, notePassions, outlastsUndo } from "./wound-facts";

function noteStory(scribe: Scribe, step: StoredStep): void {
  const story = step.isPublic ? storyIn(step) : undefined;
  // The GM may yet ignore a roll that would settle a battle, so it is told only with its wounds.
  if (!story || (story.battle && !story.blows)) return;
  const { id, kind, title, winner, degree, settles } = story;
  const groups = story.groups.map((group) => group.map((one) => scribe.person(one)));
  const actors = kind === "story" ? groups.flat().flatMap(({ uuid }) => findActor(uuid) ?? []) : [];
  const battle = story.battle || (actors.flatMap(combatsWith).find(isBattle)?.id ?? undefined);
  const isContest = kind === "contest";
  scribe.add(step.id, { kind: "story", story: id, isContest, settles, title, groups, winner, degree, battle });
}

function noteCards(scribe: Scribe, { id, cards = [], effects }: StoredStep): void {
  // A player wrote the cards of a step that was made with no GM online.
  if (waiting.get(id)?.step) return;
  const earlier = (uuid: string): string =>
    effects.find(({ kind, path }) => kind === "moved" && path === uuid)?.uuid ?? uuid;
  for (const card of cards) noteCard(scribe, card, earlier);
}

function noteFind(scribe: Scribe, { id, kind, effects, actors: [who = ""] }: StoredStep): void {
  const named = kind === "nameFind" && effects.find(({ uuid }) => placeOf(uuid).type === "ChatMessage");
  if (named) scribe.add(id, { kind: "find", stretch: placeOf(named.uuid).id, who, name: String(named.to) });
}

/** Takes back the facts of the steps that go whole, and those of any row that goes by itself. */
function noteUndoing(scribe: Scribe, { takesBack = {}, effects }: StoredStep): void {
  const whole = Object.keys(takesBack).filter((id) => takesBack[id] === "all");
  const rows = effects.filter(({ path, to }) => path && (to === undefined || Object(to).undone || Object(to).undoneBy));
  const keys = rows.flatMap(({ uuid, path }) => {
    const design = findDesign(uuid);
    return design ? workKeys(thingOf(design).id, path) : markOf(uuid, path);
  });
  const told = whole.length ? scribe.annals.toldBy(whole).filter((key) => !outlastsUndo(scribe, effects, key)) : [];
  for (const key of [...told, ...keys]) scribe.drop(key);
}

/** In the order in which their facts are told. */
const NOTE_TAKERS = [
  noteStory,
  notePassions,
  noteBlows,
  noteFates,
  noteBattles,
  noteCards,
  noteFind,
  noteWork,
  noteFlaw,
  noteUndoing,
  settleMusters,
];

const isOfSelfCheck = (uuid: string): boolean => !!valueAt(findActor(uuid)?._source, `flags.${SYSTEM_ID}.selfCheck`);

const BREAK_STEPS = ["takeBreak", "breakForAll", "endFight"];

/** A break ends a skirmish. And what the GM has reworded or struck out must not swallow what happens next. */
function runOpenTo(tale: Tale, { annals }: Scribe): string | undefined {
  const facts = annals.evenings.at(-1)?.facts ?? [];
  const run = runJoinedBy(tale, facts);
  if (!run || Object.values(storedEdits()[run.entry] ?? {}).some(Boolean)) return undefined;
  const latest = facts.at(-1)!.tale.order;
  const hasPaused = storedHistory().standing.some(({ kind, order }) => BREAK_STEPS.includes(kind) && order > latest);
  return hasPaused ? undefined : run.tale;
}

/** An undo of several steps can change one value back and forth. Only where it ends is told. */
function withNetEffects(step: StoredStep): StoredStep {
  const byMark = Map.groupBy(step.effects, ({ uuid, path }) => markOf(uuid, path));
  return { ...step, effects: [...byMark.values()].map((all) => ({ ...all.at(-1)!, from: all[0]!.from })) };
}

function taleOf(step: StoredStep): Tale | undefined {
  if (step.actors.some(isOfSelfCheck)) return undefined;
  const scribe = new Scribe(headingNow(step.id, step.order));
  const told = step.takesBack ? withNetEffects(step) : step;
  for (const note of NOTE_TAKERS) note(scribe, told);
  if (scribe.isBlank) return undefined;
  const { tale } = scribe;
  return { ...tale, joins: runOpenTo(tale, scribe) };
}

export const recordTales = (): void => setChronicler(taleOf);
