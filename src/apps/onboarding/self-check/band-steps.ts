// The self-check's steps for what the band and advancement assume of Foundry.
import { t } from "../../../host/i18n";
import { refuse } from "../../../host/refusal";
import { quantityOf } from "../../../services/band/goods";
import { history } from "../../../services/history/api";
import { moveItem } from "../../../services/band/moving";
import { ledgerOf } from "../../../services/character/ledger";
import { undoStep } from "../../../services/history/undo";
import { makeScene } from "./document-steps";
import { expectSame, type StepList } from "./step";
import { temporary } from "./temporary";

/** The token has the Item only from its base actor, which must keep all of its own. */
async function stripUnlinkedToken(): Promise<void> {
  const { name } = temporary();
  const items = [{ name, type: "gear" as const, system: { quantity: 2 } }];
  const base = (await Actor.create({ ...temporary(), type: "npc", items })) ?? refuse("noActor");
  const band = (await Actor.create({ ...temporary(), type: "band" })) ?? refuse("noActor");
  const scene = await makeScene();
  const [token] = await scene.createEmbeddedDocuments("Token", [{ name, actorId: base.id, actorLink: false }]);
  const takeOne = (): Promise<void> =>
    moveItem(token?.actor?.items.contents[0] ?? refuse("noItem"), band, { count: 1 });
  await takeOne();
  await takeOne();
  expectSame(token?.actor?.items.size, 0);
  for (const holder of [base, band]) expectSame(holder.items.map(quantityOf).join(), "2");
  await undoStep(history({ actor: band }).at(-1)?.id ?? "");
  expectSame(`${token?.actor?.items.map(quantityOf)} ${band.items.size}`, "2 0");
}

async function addBareLine(chosen: Actor): Promise<void> {
  const key = foundry.utils.randomID();
  await chosen.update({ [`system.experience.${key}`]: { order: 1, amount: 3, note: "" } });
  expectSame(ledgerOf(chosen)[key]?.amount, 3);
  expectSame(!!ledgerOf(chosen)[key]?.date, true);
}

export const bandSteps: StepList = ({ chosen }) => [
  { label: t("SelfCheck.Step.spoils"), run: stripUnlinkedToken },
  { label: t("SelfCheck.Step.ledgerLine"), run: () => addBareLine(chosen) },
];
