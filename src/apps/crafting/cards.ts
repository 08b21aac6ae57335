import { shownOnCard } from "../../data/actor/appearance";
import { NewsCardModel } from "../../data/message/artifact-news";
import { WorkCardModel } from "../../data/message/work";
import { chatLog } from "../../host/chat-log";
import { t } from "../../host/i18n";
import { animate } from "../../host/modules/dice-so-nice";
import { onKeysChange } from "../../host/secrets";
import type { Stage } from "../../rules/crafting/design";
import { isStage } from "../../rules/crafting/project";
import type { Appearance } from "../../rules/exchange/fighter";
import { sum } from "../../rules/numbers";
import { duration } from "../../services/crafting/roll-terms";
import { poolJson } from "../../services/crafting/work";
import { openProject } from "../item/artifact-actions";
import { diceOf, type DieView } from "../rolls/pool-view";
import { registerCard } from "../shared/cards";

/** What every crafting card shows at its head. */
interface CardHead {
  uuid: string;
  name: string;
  img: string;
  kicker: string;
}

const headOf = ({ uuid, name, img }: Omit<CardHead, "kicker">, ...kicker: string[]): CardHead => ({
  uuid,
  name,
  img,
  kicker: kicker.join(" · "),
});

type WorkFacts = "count" | "difficulty" | "progress" | "incomplete" | "goal" | "ending" | "undone";

interface WorkCardView extends CardHead, Pick<WorkCardModel, WorkFacts> {
  rolls: { dice: DieView[]; successes: number; gain: number }[];
  gain: number;
  /** The card shows no dice: it reports a design from scratch, or rolls that this client cannot open. */
  secret: boolean;
  designed: boolean;
  stage: Stage | null;
}

/** The chat log is first drawn before the keys are loaded. */
const drawnLocked = new Set<ChatMessage>();

function redrawLocked(): void {
  for (const message of [...drawnLocked]) {
    drawnLocked.delete(message);
    if (game.messages.has(message.id ?? "")) void chatLog().updateMessage(message);
  }
}

/** Hidden dice are not among their message's rolls, where Dice So Nice would find them. */
function showHiddenDice({ system, author, speaker, isContentVisible }: ChatMessage): void {
  const dice = game.dice3d && isContentVisible && system instanceof WorkCardModel ? system.hiddenDice : undefined;
  const faces = dice?.rolls.at(-1)?.faces;
  if (faces?.length) void animate([{ roll: Roll.fromJSON(poolJson(faces)), user: author ?? game.user, speaker }]);
}

function workCardView(card: WorkCardModel): WorkCardView {
  const { task, count, difficulty, goal, ending, undone, days, hiddenDice } = card;
  const { rolls, progress, incomplete } = hiddenDice ?? card;
  const secret = !rolls.length && !card.secret;
  if (card.secret && !hiddenDice) drawnLocked.add(card.parent);
  const doing = secret ? t("Craft.Route.scratch") : t(`Craft.Task.${task}`);
  return {
    ...headOf(card, doing, ...(days ? [duration(days)] : [])),
    count,
    difficulty,
    progress,
    incomplete,
    goal,
    ending,
    undone,
    rolls: rolls.map((roll) => ({ ...roll, dice: diceOf(roll) })),
    gain: sum(rolls.map(({ gain }) => gain)),
    secret: !rolls.length,
    designed: ending === "passed" && (task !== "construction" || secret),
    stage: isStage(task) ? task : null,
  };
}

interface NewsCardView extends CardHead {
  text: string;
  undone: boolean;
}

/** `shown` gives each person as the reader may know them. */
function newsText(card: NewsCardModel, shown: (person: Appearance) => Appearance): string {
  const { event, name, copy } = card;
  const [by = "", recipient = ""] = [card.by, card.recipient].map((person) => (person ? shown(person).name : ""));
  if (event === "destroyed") return t("Craft.News.takenApart", { name, copy, by: by || t("Craft.crafter") });
  return t(by ? "Craft.News.handed" : "Craft.News.received", { name, by, recipient });
}

const newsCardView = (card: NewsCardModel): NewsCardView => ({
  ...headOf(card, t(`Craft.News.${card.event}`), t("Craft.ratingOf", { rating: card.rating })),
  text: newsText(card, shownOnCard),
  undone: card.undone,
});

export function registerCraftingCards(): void {
  onKeysChange(redrawLocked);
  Hooks.on("createChatMessage", showHiddenDice);
  registerCard(WorkCardModel, {
    template: "crafting/cards/work",
    context: workCardView,
    showsUndone: true,
    line: ({ name, task, days }) => [name, t(`Craft.Task.${task}`), duration(days)].join(" · "),
    actions: { openProject },
  });
  registerCard(NewsCardModel, {
    template: "crafting/cards/news",
    context: newsCardView,
    showsUndone: true,
    line: (card) => [newsText(card, (person) => person), ...(card.undone ? [t("Craft.undone")] : [])].join(" · "),
    actions: { openProject },
  });
}
