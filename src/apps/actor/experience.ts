// A Chosen's ledger of experience: its rows, and the dialog that adds one.
import { ChosenModel } from "../../data/actor/chosen";
import { findTrait, traitOptions, traitsOf } from "../../data/actor/traits";
import { removal } from "../../host/generation";
import { labelled, signed, t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { LEAST_GIFT_COST, LEAST_POWER_COST, raiseCost } from "../../rules/character/character";
import { ATTRIBUTES } from "../../rules/dice/ladder";
import { inOrder, nextOrder } from "../../rules/log";
import { confirmDeletion } from "../shared/deletion";
import { ask } from "../shared/form-dialog";

/** How many lines the ledger shows at first, and how many more each time that it is asked. */
export const LEDGER_PAGE = 25;

export interface LedgerView {
  /** The latest first. */
  lines: { id: string; amount: number; note: string }[];
  /** How many older lines are left out. */
  earlier: number;
  unspent: number;
}

/** Foundry makes a new `system` at each update, so code that has waited must ask for it again. */
const chosenOf = ({ system }: Actor): ChosenModel => (system instanceof ChosenModel ? system : refuse("chosenOnly"));

export function ledgerView(chosen: ChosenModel, shown: number): LedgerView {
  const all = inOrder(chosen.experience).reverse();
  const lines = all.slice(0, shown).map(([id, { amount, note }]) => ({ id, amount, note }));
  return { lines, earlier: all.length - lines.length, unspent: chosen.unspentExperience };
}

export function removeLedgerLine(actor: Actor, key: string): Promise<boolean> {
  const { note, amount } = chosenOf(actor).experience[key] ?? refuse("noLedgerLine");
  return confirmDeletion(t("Experience.line", { note, amount: signed(amount) }), () =>
    actor.update(removal("system.experience", key)),
  );
}

type Entry = "award" | "raise" | "gift" | "power";

interface Answers {
  entry: Entry;
  /** A trait's id. */
  trait: string;
  /** Null takes the advised cost. */
  amount: number | null;
  note: string;
}

function advisedCost(actor: Actor, { entry, trait: id }: Answers): number {
  const trait = findTrait(actor, id);
  const raise = trait ? raiseCost({ from: trait.base, to: trait.base + 1, attribute: !trait.item }) : 0;
  return { award: 1, raise, gift: LEAST_GIFT_COST, power: LEAST_POWER_COST }[entry];
}

async function record(actor: Actor, answers: Answers): Promise<void> {
  const { entry, amount, note } = answers;
  const points = amount ?? advisedCost(actor, answers);
  const raised = entry === "raise" ? (findTrait(actor, answers.trait) ?? refuse("noItem")) : null;
  const what = raised ? t("Experience.raised", { trait: raised.name }) : t(`Experience.${entry}`);
  const line = {
    order: nextOrder(chosenOf(actor).experience),
    amount: entry === "award" ? points : -points,
    note: note || what,
  };
  await actor.update({
    [`system.experience.${foundry.utils.randomID()}`]: line,
    ...(raised?.path && { [raised.path]: raised.base + 1 }),
  });
  await raised?.item?.update({ system: { level: raised.base + 1 } });
}

export function experienceDialog(actor: Actor): Promise<boolean> {
  const entries: Entry[] = [...(game.user.isGM ? (["award"] as const) : []), "raise", "gift", "power"];
  const traits = traitOptions(traitsOf(actor).filter(({ item }) => item?.type !== "passion"));
  return ask<Answers>({
    title: t("Experience.title"),
    confirm: t("Experience.record"),
    fields: "actor/experience-dialog",
    values: { entry: entries[0]!, trait: ATTRIBUTES[0], amount: null, note: "" },
    context: (answers) => ({ entries: labelled("Experience", entries), traits, advised: advisedCost(actor, answers) }),
    submit: (answers) => record(actor, answers),
  });
}
