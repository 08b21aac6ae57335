import { traitOf } from "../../data/actor/traits";
import { t } from "../../host/i18n";
import { attempt, requireOptions } from "../../host/refusal";
import { requireControl, requireTrait, rollTrait } from "../../services/rolls/rolls";
import { opposedDialog } from "../exchange/attack-dialog";
import { askForTrait } from "../rolls/roll-dialogs";

export interface TraitRequest {
  actor?: Actor | null;
  trait: string;
  difficulty?: number | null;
  skip?: boolean;
}

/** A trait roll with a modifier, a difficulty or an opponent. `skip` rolls at once. */
export const traitDialog = (options: TraitRequest): Promise<boolean> =>
  attempt(() => {
    const { actor, trait, difficulty = null, skip } = requireOptions(options);
    requireControl(actor);
    requireTrait(trait);
    if (skip) return rollTrait(actor, trait, { difficulty });
    const { name } = traitOf(actor, trait);
    return askForTrait<{ difficulty: number | null; opposed: boolean }>({
      title: t("Roll.title", { trait: name }),
      actor,
      trait,
      fixed: true,
      extra: { difficulty, opposed: false },
      context: () => ({ isCheck: true }),
      submit({ opposed, ...values }) {
        if (opposed)
          void attempt(() => opposedDialog(actor, trait, { modifier: values.modifier, ticks: values.ticks }));
        else return rollTrait(actor, trait, values);
      },
    });
  });
