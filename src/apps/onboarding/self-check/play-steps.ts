// The self-check's steps for the main paths of play.
import { artifactsIn, type ArtifactModel } from "../../../data/item/artifact";
import { t } from "../../../host/i18n";
import { refuse } from "../../../host/refusal";
import { craftingApi } from "../../../services/crafting/api";
import { adjust, applyWound, defend, undo } from "../../../services/exchange/answers";
import { attack } from "../../../services/exchange/attack";
import { expectSame, Skipped, type StepList } from "./step";

async function openAndClose({ sheet }: Actor | Item): Promise<void> {
  await sheet?.render(true);
  const isOurs = sheet instanceof foundry.applications.api.ApplicationV2 && sheet.element?.matches(".clan-crowe");
  await sheet?.close();
  expectSame(isOurs, true);
}

async function playExchange(attacker: Actor, target: Actor): Promise<ChatMessage> {
  const card = await attack({ attacker, target });
  await defend(card, "dodge");
  // Fixed damage makes the result certain, whatever the dice do.
  await adjust(card, { finalDamage: 3 });
  await applyWound(card);
  expectSame((await card.renderHTML()).querySelectorAll(".cc-strike").length, 1);
  expectSame(target.statuses.has("hurt"), true);
  return card;
}

/** A design from scratch: a secret roll, kept in a journal entry. */
async function rollDesign(crafter: Actor): Promise<void> {
  const artifact = (): ArtifactModel => artifactsIn(crafter.items)[0] ?? refuse("noItem");
  await artifact().parent.update({ system: { design: { route: "scratch" } } });
  await craftingApi.work(artifact().parent);
  expectSame(Object.keys(artifact().log).length, 1);
}

export const playSteps: StepList = ({ chosen, npc }) => {
  const oneOfEach = new Map([chosen, npc, ...chosen.items].map((document) => [document.type, document]));
  let card: ChatMessage | undefined;
  async function undoExchange(): Promise<void> {
    if (!card) throw new Skipped(t("SelfCheck.needsExchange"));
    await undo(card);
    expectSame(npc.statuses.has("hurt"), false);
  }
  return [
    ...[...oneOfEach].map(([type, document]) => ({
      label: t("SelfCheck.sheet", { type }),
      run: () => openAndClose(document),
    })),
    { label: t("SelfCheck.exchange"), run: async () => (card = await playExchange(chosen, npc)) },
    { label: t("SelfCheck.undo"), run: undoExchange },
    { label: t("SelfCheck.work"), run: () => rollDesign(chosen) },
  ];
};
