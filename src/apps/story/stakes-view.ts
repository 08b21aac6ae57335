// The wounds on a story's card: those at stake, which only the GM sees, and those that have been dealt.
import { shownOnCard } from "../../data/actor/appearance";
import { storedHistory, type StoredStep } from "../../data/history/journal";
import type { DealtWound, StoryModel } from "../../data/message/story";
import { counted, listWords, storedText, t } from "../../host/i18n";
import { entryIds, outcomeSoFar, resultsOf, rollKey } from "../../rules/story/story";
import { actorIn } from "../../services/story/card";
import { awaitsDealing, endingsOf, woundEffect, woundsAtStake, type StoryEnding } from "../../services/story/stakes";

/** What the GM has chosen on a card so far. It stays on their own client until the wounds are dealt. */
interface Choices {
  spared: Set<string>;
  ending?: StoryEnding;
}

const choicesByCard = new WeakMap<ChatMessage, Choices>();

export function choicesOn({ parent }: StoryModel): Choices {
  if (!choicesByCard.has(parent)) choicesByCard.set(parent, { spared: new Set() });
  return choicesByCard.get(parent)!;
}

/** The GM's choice, unless a changed roll has ruled it out. */
export function chosenEnding(story: StoryModel): StoryEnding | undefined {
  const endings = endingsOf(story);
  return endings.find((one) => one === choicesOn(story).ending) ?? endings[0];
}

/** All the wounds of one victim. A troop may have several. */
interface VictimView {
  id: string;
  name: string;
  from: string;
  tone: string;
  label: string;
  /** It has been dropped, or undone. */
  isVoid: boolean;
}

function victimView(story: StoryModel, id: string, wounds: DealtWound[], isVoid: boolean): VictimView {
  const { by, effect, fells } = wounds.at(-1)!;
  const striker = story.entries[by];
  const fallen = resultsOf(story.rolls[rollKey(id, 0)]).length > 1 ? wounds.filter((one) => one.fells).length : 0;
  // A minion is out of the fight at a wound that anyone else would bear.
  const tone = fallen || (fells && ["scratch", "hurt", "veryHurt"].includes(effect)) ? "defeated" : effect;
  return {
    id,
    name: shownOnCard(story.entries[id]!).name,
    from: striker ? t("Story.from", { name: shownOnCard(striker).name }) : "",
    tone,
    label: fallen ? counted("Story.fall", fallen) : storedText(`Outcome.${tone}`),
    isVoid,
  };
}

const byVictim = <Wound extends DealtWound>(story: StoryModel, wounds: Wound[]): [string, Wound[]][] =>
  [...Map.groupBy(wounds, ({ on }) => on)].filter(([id]) => story.entries[id]);

/** A dealt wound as its victim's log has it now, where it may have been changed. Null if it has been taken back. */
function asInLog(story: StoryModel, wound: DealtWound): DealtWound | null {
  const { log, health } = actorIn(story, wound.on)?.system ?? {};
  const [event, landing] = [log?.[wound.key], health?.landings[wound.key]];
  if (!event) return wound;
  return landing ? { ...wound, ...woundEffect(event.amount, landing) } : null;
}

function dealtViews(story: StoryModel): VictimView[] {
  return byVictim(story, story.wounds).map(([id, dealt]) => {
    const standing = dealt.flatMap((wound) => asInLog(story, wound) ?? []);
    return victimView(story, id, standing.length ? standing : dealt, !standing.length);
  });
}

/** The dealt wounds in plain words, as they fell. */
export const dealtWords = (story: StoryModel): string[] =>
  byVictim(story, story.wounds).map(([id, wounds]) =>
    t("Verdict.wound", { name: story.entries[id]!.name, wound: victimView(story, id, wounds, false).label }),
  );

export const dealingStepOf = ({ parent }: StoryModel): StoredStep | undefined =>
  storedHistory().standing.findLast(({ kind, card }) => kind === "dealStoryWounds" && card === parent.id);

export interface StakesView {
  heading: string;
  wounds: VictimView[];
  /** For the GM, until the wounds are dealt. */
  deal?: {
    label: string;
    warning: string;
    lead: string;
    endings: { value: StoryEnding; label: string; isOn: boolean }[];
  };
  canUndo?: boolean;
}

/** A fighter who has been deleted since they rolled has no Body or weapon to strike with. */
function deletedWarning(story: StoryModel): string {
  const gone = entryIds(story).filter((id) => story.rolls[rollKey(id, 0)] && !actorIn(story, id));
  const names = listWords(gone.map((id) => story.entries[id]!.name));
  return names && story.difficulty === null ? t("Story.deleted", { names }) : "";
}

function proposalView(story: StoryModel): StakesView {
  const { spared } = choicesOn(story);
  const wounds = byVictim(story, woundsAtStake(story)).map(([id, own]) => victimView(story, id, own, spared.has(id)));
  const ending = chosenEnding(story);
  const [hasWounds, endsFight] = [wounds.some(({ isVoid }) => !isVoid), !!ending && ending !== "fightOn"];
  const labels = hasWounds
    ? (["Story.deal", "Story.dealAndEnd"] as const)
    : (["Story.dealNone", "Ending.end"] as const);
  const deal = {
    label: t(labels[endsFight ? 1 : 0]),
    warning: deletedWarning(story),
    lead: t(outcomeSoFar(story)?.winner ? "Story.beaten" : "Story.sides"),
    endings: endingsOf(story).map((value) => ({ value, label: t(`Story.Ending.${value}`), isOn: value === ending })),
  };
  return { heading: t("Story.proposed"), wounds, deal };
}

/** Null while there is nothing that this user may see. */
export function stakesView(story: StoryModel): StakesView | null {
  if (awaitsDealing(story)) return game.user.isGM ? proposalView(story) : null;
  if (!story.isDealt) return null;
  return { heading: t("Story.wounds"), wounds: dealtViews(story), canUndo: game.user.isGM && !!dealingStepOf(story) };
}
