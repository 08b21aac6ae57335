// The self-check's steps for what our commands and cards assume of Foundry.
import { chatLog } from "../../../host/chat-log";
import { catchUp } from "../../../host/commands/acting-tab";
import type { Answer } from "../../../host/commands/request-model";
import { t } from "../../../host/i18n";
import { refuse } from "../../../host/refusal";
import { requireFudgeFaces } from "../../../rules/rolls/rolls";
import { throwUnasked } from "../../../services/rolls/dice";
import { speakerOf } from "../../../data/actor/appearance";
import { expectSame, Skipped } from "./step";
import type { StepList } from "./step";

const LONGEST_SYNC_MS = 10_000;

async function hearServer(): Promise<void> {
  const late = new Promise((resolve) => setTimeout(resolve, LONGEST_SYNC_MS, false));
  expectSame(await Promise.race([catchUp().then(() => true), late]), true);
}

/** Enough throws that a die with a wrong face would show it. */
function throwByFace(): void {
  for (let throws = 0; throws < 20; throws++) requireFudgeFaces(throwUnasked().faces);
}

export const commandSteps: StepList = ({ npc }) => {
  const post = async (author = game.user.id): Promise<ChatMessage> =>
    (await ChatMessage.create({
      author,
      speaker: speakerOf(npc),
      whisper: [game.user.id],
      content: t("SelfCheck.name"),
    })) ?? refuse("requestBlocked");

  async function answerInDeletion(): Promise<void> {
    const message = await post();
    let heard: unknown;
    const hook = Hooks.on("deleteChatMessage", (deleted, options) => {
      if (deleted.id === message.id) heard = foundry.utils.getProperty(options, "clanCrowe.problem");
    });
    const answer: Answer & { render: boolean } = { clanCrowe: { problem: "heard" }, render: true };
    await message.delete(answer).finally(() => Hooks.off("deleteChatMessage", hook));
    expectSame(heard, "heard");
  }

  async function takeOverCard(): Promise<void> {
    const other = game.users.find((user) => user !== game.user);
    if (!other) throw new Skipped(t("SelfCheck.needsSecondUser"));
    const message = await post(other.id);
    await message.update({ author: game.user.id });
    expectSame(message.isAuthor, true);
  }

  async function announceCard(): Promise<void> {
    chatLog().notify(await post());
    expectSame(typeof chatLog().isAtBottom, "boolean");
  }

  return [
    { label: t("SelfCheck.Step.hearServer"), run: hearServer },
    { label: t("SelfCheck.Step.unaskedDice"), run: throwByFace },
    { label: t("SelfCheck.Step.answerInDeletion"), run: answerInDeletion },
    { label: t("SelfCheck.Step.takeOverCard"), run: takeOverCard },
    { label: t("SelfCheck.Step.announceCard"), run: announceCard },
  ];
};
