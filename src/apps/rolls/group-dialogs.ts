import { actorOf, type Figure } from "../../data/actor/appearance";
import { labelled, t } from "../../host/i18n";
import { attempt, requireGM } from "../../host/refusal";
import { ATTRIBUTES, FAIR } from "../../rules/rolls/ladder";
import { askForRoll } from "../../services/rolls/group-rolls";
import { ask } from "../shared/form-dialog";
import { figureViews, knownFigures, picked, picksOf, selectedTokens } from "../shared/token-choices";

/** The selected tokens, or failing that the players' characters. */
export function isLikelyRoller(): (figure: Figure) => boolean {
  const selected: Figure[] = selectedTokens();
  return (figure) => (selected.length ? selected.includes(figure) : !!actorOf(figure)?.hasPlayerOwner);
}

/** The attributes, and every skill that one of these has. */
export function traitNamesAmong(figures: Figure[]): string[] {
  const skills = figures.flatMap((figure) => actorOf(figure)?.items.filter((item) => item.type === "skill") ?? []);
  return [...new Set([...Object.values(labelled("Attribute", ATTRIBUTES)), ...skills.map(({ name }) => name)])];
}

export const askForRollDialog = (): Promise<boolean> =>
  attempt(() => {
    requireGM();
    const figures = knownFigures();
    const traitNames = traitNamesAmong(figures);
    return ask({
      title: t("Group.call"),
      confirm: t("Group.post"),
      fields: "rolls/call",
      values: {
        title: "",
        trait: t("Attribute.instinct"),
        difficulty: FAIR as number | null,
        picks: picksOf(figures, isLikelyRoller()),
      },
      context: ({ picks }) => ({ figures: figureViews(figures, picks), traitNames }),
      submit: ({ picks, ...rest }) => askForRoll({ ...rest, actors: picked(figures, picks) }),
    });
  });
