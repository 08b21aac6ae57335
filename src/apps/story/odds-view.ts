// The sides and the odds of a story, as its dialog and its card both show them.
import { shownOnCard } from "../../data/actor/appearance";
import type { StoryData } from "../../data/message/story";
import { t } from "../../host/i18n";
import type { SideName } from "../../rules/rolls/story";
import { oddsOfBout, oddsOfStory } from "../../services/story/prospects";
import type { OddsSegment } from "../rolls/roll-view";

export function sideLabel({ battle }: StoryData, side: SideName): string {
  return battle ? t(side === "first" ? "Battle.band" : "Battle.foes") : t(`Group.${side}`);
}

/** For the `crowe.odds` template. Contestants' chances overlap, so they have no bar. */
export interface StoryOddsView {
  caption: string;
  segments: OddsSegment[];
  isList: boolean;
}

const MOST_FAVOURITES = 8;

function favouritesIn(story: StoryData): OddsSegment[] {
  return Object.entries(oddsOfBout(story))
    .map(([id, chance]) => ({ key: "success", label: shownOnCard(story.entries[id]!).name, chance }))
    .sort((a, b) => b.chance - a.chance)
    .slice(0, MOST_FAVOURITES);
}

export function storyOddsView(story: StoryData): StoryOddsView | null {
  if (story.kind === "contest") return { caption: t("Story.oddsOfBout"), segments: favouritesIn(story), isList: true };
  const odds = oddsOfStory(story);
  if (!odds) return null;
  const isOpposed = story.difficulty === null;
  const segments = [
    { key: "success", label: isOpposed ? sideLabel(story, "first") : t("Outcome.success"), chance: odds.first },
    { key: "draw", label: t("Story.drawn"), chance: odds.draw },
    { key: "loss", label: isOpposed ? sideLabel(story, "second") : t("Outcome.failure"), chance: odds.second },
  ];
  return { caption: t("Story.odds"), segments: segments.filter(({ chance }) => chance > 0), isList: false };
}
