import { actorOf, type Figure } from "../../data/actor/appearance";
import { labelled, t } from "../../host/i18n";
import { attempt, requireGM } from "../../host/refusal";
import { ATTRIBUTES, FAIR } from "../../rules/rolls/ladder";
import { askForRoll, storyElement } from "../../services/rolls/group-rolls";
import { ask } from "../shared/form-dialog";
import { figureViews, knownFigures, picked, picksOf, selectedTokens, targetedTokens } from "../shared/token-choices";

/** The selected tokens, or failing that the players' characters. */
function isLikelyRoller(): (figure: Figure) => boolean {
  const selected: Figure[] = selectedTokens();
  return (figure) => (selected.length ? selected.includes(figure) : !!actorOf(figure)?.hasPlayerOwner);
}

export const storyDialog = (): Promise<boolean> =>
  attempt(() => {
    requireGM();
    const figures = knownFigures();
    const targeted: Figure[] = targetedTokens();
    const isTargeted = (figure: Figure): boolean => targeted.includes(figure);
    const isRoller = isLikelyRoller();
    return ask({
      title: t("Group.story"),
      confirm: t("Group.post"),
      fields: "rolls/story",
      width: 480,
      values: {
        title: "",
        difficulty: FAIR,
        first: picksOf(figures, (figure) => isRoller(figure) && !isTargeted(figure)),
        second: picksOf(figures, isTargeted),
      },
      context: ({ first, second }) => ({
        first: figureViews(figures, first),
        second: figureViews(figures, second),
        isOpposed: picked(figures, second).length > 0,
      }),
      submit: ({ first, second, ...rest }) =>
        storyElement({ ...rest, first: picked(figures, first), second: picked(figures, second) }),
    });
  });

export const askForRollDialog = (): Promise<boolean> =>
  attempt(() => {
    requireGM();
    const figures = knownFigures();
    const skills = figures.flatMap((figure) => actorOf(figure)?.items.filter((item) => item.type === "skill") ?? []);
    const traitNames = [
      ...new Set([...Object.values(labelled("Attribute", ATTRIBUTES)), ...skills.map(({ name }) => name)]),
    ];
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
