// The self-check's steps for what our commands and cards assume of Foundry.
import { speakerOf } from "../../../data/actor/appearance";
import { chatLog } from "../../../host/chat-log";
import { catchUp } from "../../../host/commands/acting-tab";
import { removal } from "../../../host/generation";
import { t } from "../../../host/i18n";
import { refuse } from "../../../host/refusal";
import { SYSTEM_ID } from "../../../host/system";
import { requireFudgeFaces } from "../../../rules/rolls/rolls";
import { throwUnasked } from "../../../services/rolls/dice";
import { expectSame, Skipped, type StepList } from "./step";

const LONGEST_SYNC_MS = 10_000;

async function hearServer(): Promise<void> {
  const late = new Promise((resolve) => setTimeout(resolve, LONGEST_SYNC_MS, false));
  expectSame(await Promise.race([catchUp().then(() => true), late]), true);
}

/** Enough throws that a die with a wrong face would show it. */
function throwByFace(): void {
  for (let throws = 0; throws < 20; throws++) requireFudgeFaces(throwUnasked().faces);
}

function letAssistantAnswer(): void {
  const assistant = game.users.find(({ role }) => role === CONST.USER_ROLES.ASSISTANT);
  if (!assistant) throw new Skipped(t("SelfCheck.needsAssistant"));
  const changes = { flags: { [SYSTEM_ID]: { requests: {} } } };
  expectSame(game.users.filter((user) => !user.canUserModify(assistant, "update", changes)).length, 0);
}

export const commandSteps: StepList = ({ npc }) => {
  const post = async (author = game.user.id): Promise<ChatMessage> =>
    (await ChatMessage.create({
      author,
      speaker: speakerOf(npc),
      whisper: [game.user.id],
      content: t("SelfCheck.name"),
    })) ?? refuse("requestBlocked");

  /** A request is stored on its asker's User, and its answer travels in the options of the update that removes it. */
  async function answerRequest(): Promise<void> {
    const { user } = game;
    let heard: unknown;
    await user.setFlag(SYSTEM_ID, "check", { one: "stored" });
    const hook = Hooks.on("updateUser", (_user, _changes, options) => {
      heard ??= foundry.utils.getProperty(options, "clanCrowe.check");
    });
    const answer: object = { clanCrowe: { check: "heard" } };
    await user.update(removal(`flags.${SYSTEM_ID}`, "check"), answer).finally(() => Hooks.off("updateUser", hook));
    expectSame(heard, "heard");
    expectSame(user.getFlag(SYSTEM_ID, "check"), undefined);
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
    { label: t("SelfCheck.Step.answerRequest"), run: answerRequest },
    { label: t("SelfCheck.Step.assistantAnswers"), run: letAssistantAnswer },
    { label: t("SelfCheck.Step.takeOverCard"), run: takeOverCard },
    { label: t("SelfCheck.Step.announceCard"), run: announceCard },
  ];
};
