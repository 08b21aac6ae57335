// The Rating step of an artifact's sheet, which is also the whole of the sheet of plans.
import { ArtifactModel } from "../../data/item/artifact";
import {
  COMPARISONS,
  COST_KINDS,
  costOf,
  FORMS,
  ideaOf,
  motesByPower,
  type FeatureRow,
} from "../../data/item/blueprint";
import type { Design } from "../../data/item/find-designs";
import { labelled } from "../../host/i18n";
import { ALTERNATES } from "../../rules/crafting/cost";
import {
  featurePoints,
  hasChosenPoints,
  isDrawback,
  MOST_POINTS,
  rateIdea,
  suggestedBonus,
  type FeatureKind,
} from "../../rules/crafting/rating";
import { inOrder } from "../../rules/log";
import { sum } from "../../rules/numbers";
import { costWords } from "../../services/crafting/quantity-text";
import { hasLockedSecrets, hiddenFlaws, type Flaw } from "../../services/crafting/secrets";

/** What the template of a feature's options needs besides the options themselves. */
export interface FeatureOptionsView {
  chosenPoints: boolean;
  mostPoints: number | undefined;
  alternates: Record<string, string>;
  comparisons: Record<string, string>;
}

export const featureOptionsView = (kind: FeatureKind): FeatureOptionsView => ({
  chosenPoints: hasChosenPoints(kind),
  mostPoints: MOST_POINTS[kind],
  alternates: labelled("Craft.Pays", ALTERNATES),
  comparisons: labelled("Craft.Comparison", COMPARISONS),
});

type FeatureRowView = FeatureRow & FeatureOptionsView & { key: string; path: string; worth: number };

interface FeatureListView {
  type: "benefit" | "drawback";
  features: FeatureRowView[];
  points: number;
}

export interface RatingView {
  total: number;
  rating: number;
  lists: FeatureListView[];
  /** This user may not change it. */
  fixed: boolean;
  hidden: (Flaw & { key: string })[];
  cost: string;
  /** Some of its secrets cannot be opened. */
  isLocked: boolean;
  badCostTable: boolean;
  bonus: number;
  forms: Record<string, string>;
  costKinds: Record<string, string>;
}

function featureList(design: Design, type: FeatureListView["type"]): FeatureListView {
  const features = inOrder(design.features)
    .filter(([, { kind }]) => isDrawback(kind) === (type === "drawback"))
    .map(([key, feature]) => ({
      ...feature,
      ...featureOptionsView(feature.kind),
      key,
      path: `system.features.${key}`,
      worth: featurePoints(feature, design.power),
    }));
  return { type, features, points: Math.abs(sum(features.map(({ worth }) => worth))) };
}

export const ratingView = (design: Design): RatingView => ({
  ...rateIdea(ideaOf(design)),
  lists: [featureList(design, "benefit"), featureList(design, "drawback")],
  fixed: !game.user.isGM && (!(design instanceof ArtifactModel) || design.isFixed),
  hidden: Object.entries(hiddenFlaws(design)).map(([key, flaw]) => ({ ...flaw, key })),
  isLocked: hasLockedSecrets(design),
  cost: costWords(costOf(design)),
  badCostTable: !motesByPower(),
  bonus: suggestedBonus(design.power),
  forms: labelled("Craft.Form", FORMS),
  costKinds: labelled("Craft.CostKind", COST_KINDS),
});
