// The GM hears when a player changes an approved project's workshop, assistants or components. The project keeps the
// means that the GM last heard of, so a change made with no GM online is reported when one returns.
import { ownViewOf } from "../../data/actor/appearance";
import { findArtifact, type ArtifactModel } from "../../data/item/artifact";
import { chosenMeans, readMeans, tierOf } from "../../data/item/artifact-workshop";
import { ComponentModel } from "../../data/item/component";
import { everyArtifact } from "../../data/item/find-designs";
import { modelOf } from "../../data/item/model-of";
import { AskCardModel, openAsk } from "../../data/message/ask";
import { setting } from "../../data/settings";
import type { Write } from "../../host/commands/command";
import { addChore } from "../../host/commands/queue";
import { defineCommand } from "../../host/commands/requests";
import { gmIds, removal } from "../../host/generation";
import { percent, t } from "../../host/i18n";
import { refuse, requireGM } from "../../host/refusal";
import { findActor, findDocument, isCharacter, SYSTEM_ID } from "../../host/system";
import { fingerprintOf } from "../../rules/crafting/fingerprint";
import { assistantDice, requiredComponents } from "../../rules/crafting/workshop";
import { meansChanges, type ChosenMeans, type MeansChange } from "../../rules/crafting/workshop-changes";
import type { Source } from "../../rules/plain-data";
import { cardAbout } from "./approval";
import { artifactAt, edit } from "./editing";
import { prospectOf } from "./forecast";
import { problemsIn, ratingProblems } from "./prerequisites";
import { knownProject } from "./secrets";

/** Changes that follow one another within this time, with nothing said between, share a card. */
const SAME_CARD_MS = 120_000;

function changeWords(change: MeansChange): string {
  switch (change.kind) {
    case "workshop":
      return t("Workshop.Change.workshop", {
        from: t(`Craft.Forge.${change.from}`),
        to: t(`Craft.Forge.${change.to}`),
      });
    case "assistants":
      return t("Workshop.Change.assistants", { ...change, tier: t(`Craft.Tier.${change.tier}`) });
    case "joined": {
      const actor = findActor(change.uuid);
      const tier = (isCharacter(actor) && tierOf(actor)) || change.tier;
      return t("Workshop.Change.joined", {
        name: actor ? ownViewOf(actor).name : change.name,
        tier: t(`Craft.Tier.${tier}`),
      });
    }
    case "setAside": {
      const component = modelOf(findDocument(change.uuid), ComponentModel);
      const name = component?.parent.name ?? change.name;
      return [t("Workshop.Change.setAside", { name }), component?.rowDetail].filter(Boolean).join(" · ");
    }
    case "components":
      return t("Workshop.Change.components", change);
    default:
      return t(`Workshop.Change.${change.kind}`, { name: change.name });
  }
}

/** How the project's means differ from `before`, a line for each difference. */
export const changeLines = (artifact: ArtifactModel, before: ChosenMeans): string[] =>
  meansChanges(before, artifact, requiredComponents(artifact.rating)).map(changeWords);

/** "Chance of finishing: 19% → >99%", or "" if the project has no numbers. */
function oddsWords(artifact: ArtifactModel, before: ChosenMeans): string {
  const { maker, rating } = artifact;
  const isTooMany = (means: ChosenMeans): boolean =>
    problemsIn(() => assistantDice(artifact.teamWith(means))).length > 0;
  if (!maker || !artifact.isUnderWay || ratingProblems(artifact).length || [before, artifact].some(isTooMany))
    return "";
  const [from = "", to = ""] = [before, artifact].map((means) => {
    const components = Math.max(artifact.componentsWith(means), requiredComponents(rating));
    const tried = { workshop: means.workshop, assistants: artifact.teamWith(means), components };
    return percent(prospectOf(artifact, maker, knownProject(artifact), tried).complete);
  });
  return from === to ? t("Workshop.sameOdds", { chance: to }) : t("Workshop.odds", { from, to });
}

const meansJson = (artifact: ArtifactModel): string => fingerprintOf(chosenMeans(artifact));

function cardData(artifact: ArtifactModel, before: ChosenMeans): Source {
  return {
    since: artifact.heard.step,
    before: fingerprintOf(before),
    after: meansJson(artifact),
    lines: changeLines(artifact, before),
    odds: oddsWords(artifact, before),
    verdict: setting("changesNeedApproval") ? "asked" : "told",
  };
}

/** A player could post a message of this type too, and what it claims is not to be acted on. */
const changeCardOf = (message: ChatMessage | undefined): AskCardModel | null =>
  message?.type === "meansChange" && message.author?.isGM && message.system instanceof AskCardModel
    ? message.system
    : null;

const lastCard = (isWanted: (card: AskCardModel) => boolean): AskCardModel | undefined =>
  game.messages.contents.flatMap((message) => changeCardOf(message) ?? []).findLast(isWanted);

/** The unanswered card for the change that was made since this step. */
const openCard = (uuid: string, since: string): AskCardModel | undefined =>
  lastCard((card) => card.uuid === uuid && card.since === since && !!openAsk(card.parent, "meansChange"));

/** The card that was just posted about this project, with the means that it started from. */
function cardToExtend(artifact: ArtifactModel): [AskCardModel, ChosenMeans] | [] {
  const card = changeCardOf(game.messages.contents.findLast(({ visible }) => visible));
  if (card?.uuid !== artifact.parent.uuid || card.verdict !== "told" || card.after !== artifact.heard.means) return [];
  const before = readMeans(card.before);
  const isRecent = Date.now() - (card.parent.timestamp ?? 0) < SAME_CARD_MS && !setting("changesNeedApproval");
  return before && isRecent && changeLines(artifact, before).length ? [card, before] : [];
}

function reportWrites(uuid: string): Write[] {
  const artifact = findArtifact(uuid);
  if (!artifact) return [];
  const { unheardMeans, heard, parent } = artifact;
  const open = openCard(uuid, heard.step);
  if (!unheardMeans)
    return open?.verdict === "asked" ? [() => open.parent.update({ system: { verdict: "withdrawn" } })] : [];
  const waits = setting("changesNeedApproval");
  if (open?.after === meansJson(artifact) && (open.verdict === "asked") === waits) {
    const settled = { means: open.after, step: foundry.utils.randomID() };
    return waits ? [] : [() => parent.update({ system: { heard: settled } })];
  }
  const [card, before = unheardMeans] = open ? [open, readMeans(open.before) ?? undefined] : cardToExtend(artifact);
  const system = cardData(artifact, before);
  if (card) return [() => card.parent.update({ system })];
  const { speaker, about } = cardAbout(artifact);
  return [
    () => ChatMessage.create({ type: "meansChange", speaker, whisper: gmIds(), system: { ...about, ...system } }),
  ];
}

/** Call it once the world's documents exist. */
export function reportMeansChanges(): void {
  const reportOn = ({ parent: { uuid }, heard }: ArtifactModel): void => {
    if (uuid && heard.means) addChore(`means ${uuid}`, () => reportWrites(uuid));
  };
  const reportAll = (): void => void (game.user.isGM && everyArtifact().forEach(reportOn));
  for (const hook of ["createItem", "updateItem"] as const) {
    Hooks.on(hook, (item: Item) => {
      const artifact = item.type === "artifact" && !item.pack ? findArtifact(item.uuid ?? "") : null;
      if (artifact) reportOn(artifact);
    });
  }
  for (const hook of ["createSetting", "updateSetting"] as const) {
    Hooks.on(hook, ({ key }: { key: string }) => void (key === `${SYSTEM_ID}.changesNeedApproval` && reportAll()));
  }
  reportAll();
}

/** The update that gives a project these means again. A component that a roll has since used up stays used. */
function restoring(artifact: ArtifactModel, means: ChosenMeans): Record<string, unknown> {
  const added = (["namedAssistants", "setAside"] as const).flatMap((list) =>
    Object.keys(artifact[list]).flatMap((key) => (key in means[list] ? [] : [removal(`system.${list}`, key)])),
  );
  const rows = (["assistants", "namedAssistants", "setAside"] as const).flatMap((list) =>
    Object.entries(means[list]).map(([key, row]) => ({ [`system.${list}.${key}`]: row })),
  );
  return Object.assign({ "system.workshop": means.workshop, "system.components": means.components }, ...rows, ...added);
}

interface Answer {
  uuid: string;
  verdict: "granted" | "declined";
  /** The change that the GM was looking at, as its card stores it. */
  since: string;
  before: string;
  after: string;
}

const requestAnswer = defineCommand<Answer>("answerChange", {
  subject: ({ uuid, since }) => `${uuid} change ${since}`,
  commit({ uuid, verdict, before, after }, { id }) {
    const artifact = artifactAt(uuid);
    if (meansJson(artifact) !== after) refuse("meansMovedOn", { name: artifact.parent.name });
    const restored = verdict === "declined" ? (readMeans(before) ?? refuse("noChange")) : null;
    const heard: object = { "system.heard": { means: restored ? before : after, step: id } };
    return [() => artifact.parent.update({ ...(restored && restoring(artifact, restored)), ...heard })];
  },
  isCommitted: ({ uuid }, { id }) => findArtifact(uuid)?.heard.step === id,
  followUp({ uuid, since, verdict }) {
    const card = openCard(uuid, since);
    return card ? [() => card.parent.update({ system: { verdict } })] : [];
  },
});

/** Answers the change that this card shows. Declining one that the GM was only told of puts it back. */
export async function answerCard(card: AskCardModel, verdict: Answer["verdict"]): Promise<void> {
  const { uuid, since, before, after } = card;
  await requestAnswer({ uuid, since, before, after, verdict });
}

/** Answers the change that waits on this project. With none waiting, declining puts back the last one reported. */
export async function answerChange(artifact: ArtifactModel, verdict: Answer["verdict"]): Promise<void> {
  requireGM();
  const { heard, parent, unheardMeans } = artifact;
  const uuid = parent.uuid ?? "";
  if (unheardMeans) {
    await requestAnswer({ uuid, verdict, since: heard.step, before: heard.means, after: meansJson(artifact) });
    return;
  }
  const last = lastCard((card) => card.uuid === uuid);
  await answerCard(verdict === "declined" && last?.verdict === "told" ? last : refuse("noChange"), verdict);
}

/** Takes back a change that waits for the GM. */
export const withdrawChange = async (artifact: ArtifactModel): Promise<void> =>
  edit(artifact, restoring(artifact, artifact.unheardMeans ?? refuse("noChange")));
