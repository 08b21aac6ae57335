// Saves a strike's Special Move as a move on one of the attacker's Items.
import { ownViewOf } from "../../data/actor/appearance";
import { findTrait } from "../../data/actor/traits";
import { moveRowsOf, type MoveRow } from "../../data/item/move-schema";
import { t } from "../../host/i18n";
import { notify, refuse } from "../../host/refusal";
import type { StrikeData } from "../../rules/exchange/strike";
import { sumTerms } from "../../rules/rolls/rolls";
import { addMove } from "../../services/exchange/use-move";
import { hasPower } from "../../services/moves/moves";
import { requireActor } from "../../services/rolls/rolls";
import { ask } from "../shared/form-dialog";

function rowFrom(
  actor: Actor,
  { attacker, target, against, difficulty, delivery, harmless, ...strike }: StrikeData,
): Partial<MoveRow> {
  const trait = attacker.roll?.trait ?? "";
  return {
    trait,
    untrained: !findTrait(actor, trait),
    against,
    againstTrait: against === "trait" ? strike.againstTrait || target.roll?.trait : "",
    ...(against === "difficulty" && { difficulty }),
    ranged: delivery !== "melee",
    does: harmless ? "words" : "damage",
    manoeuvre: sumTerms(attacker.force.filter(({ source }) => source === "manoeuvre")),
  };
}

/** Asks which Item is to keep the move, and suggests the weapon that was used or the ability that was rolled. */
export function saveMoveDialog(strike: StrikeData): Promise<boolean> {
  const actor = requireActor(strike.attacker);
  // The moves of an artifact that has been made are the GM's to write.
  const isOpen = (item: Item): boolean => hasPower(item) && (game.user.isGM || item.type !== "artifact");
  const holders = actor.items.filter((item) => !!moveRowsOf(item) && isOpen(item));
  if (!holders.length) refuse("nowhereToSave", { name: ownViewOf(actor).name });
  const named = (name?: string): Item | undefined => holders.find((item) => item.name === name);
  const likely = named(strike.attacker.weapon) ?? named(strike.attacker.roll?.trait) ?? holders[0]!;
  return ask({
    title: t("Move.save"),
    confirm: t("Move.save"),
    fields: "moves/save",
    values: { name: "", words: "", holder: likely.id ?? "" },
    context: () => ({
      holders: holders.map(({ id, name }) => ({ value: id, label: name })),
      needsWords: strike.harmless,
    }),
    async submit({ name, words, holder }) {
      const item = actor.items.get(holder) ?? refuse("noItem");
      await addMove(item, { ...rowFrom(actor, strike), name, words });
      notify(t("Move.saved", { name, item: item.name }));
    },
  });
}
