import { shownOnCard } from "../../data/actor/appearance";
import { GroupModel, type Entry } from "../../data/message/group";
import { canSeeRoll } from "../../data/message/roll";
import { ladderWord, t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { findActor } from "../../host/system";
import { inOrder } from "../../rules/log";
import { rollResult } from "../../rules/rolls/rolls";
import { STORY_SIDES, type StoryOutcome } from "../../rules/rolls/story";
import {
  adjustInGroup,
  entrySubject,
  outcomeOfStory,
  rollInGroup,
  whyCannotJoin,
} from "../../services/rolls/group-rolls";
import { requireActor } from "../../services/rolls/rolls";
import { harmDialog } from "../health/health-dialogs";
import { followedForOffers, offersByLine, PASSION_ACTIONS, type OffersView } from "../passion/offers";
import type { Data } from "../shared/actions";
import { registerCard } from "../shared/cards";
import { ask } from "../shared/form-dialog";
import { isRolling, reveal, summon } from "../shared/live-cards";
import { difficultyVerdict } from "./check-card";
import { sentWords } from "./physical-dice";
import { askForTrait } from "./roll-dialogs";
import { rollViewOf, type RollView } from "./roll-view";

interface EntryView {
  id: string;
  name: string;
  roll: RollView | null;
  canRoll: boolean;
  status: string;
  verdict: string | null;
  passion?: OffersView;
}

function isOutOf(group: GroupModel, entry: Entry): boolean {
  const actor = findActor(entry.uuid);
  return entry.excused || (!!actor && !!whyCannotJoin(group, actor));
}

function entryView(group: GroupModel, id: string, entry: Entry, passion?: OffersView): EntryView {
  const { parent: card, kind, difficulty } = group;
  const { name } = shownOnCard(entry);
  const roll = isRolling(card, id) ? null : entry.roll;
  const sent = sentWords(entrySubject(card.id, id));
  const isOut = !entry.roll && isOutOf(group, entry);
  const isJudged = kind === "call" && roll && difficulty !== null && canSeeRoll(roll);
  return {
    id,
    name,
    roll: rollViewOf(entry, roll, name),
    canRoll: !entry.roll && !sent && !isOut && !!findActor(entry.uuid)?.isOwner,
    status: entry.roll || isOut ? t(isOut ? "Group.out" : "Card.rolling") : (sent ?? t("Group.toRoll")),
    verdict: isJudged ? difficultyVerdict(rollResult(roll), difficulty) : null,
    ...(roll && { passion }),
  };
}

function storyVerdict({ difficulty }: GroupModel, { winner, degree, first }: StoryOutcome): string {
  if (difficulty !== null) return difficultyVerdict(first, difficulty);
  return winner ? t("Verdict.wins", { name: t(`Group.${winner}`) }) + t("Verdict.by", { degree }) : t("Verdict.tie");
}

interface GroupView {
  title: string;
  subtitle: string;
  sides: { label: string | null; result: string | null; entries: EntryView[] }[];
  verdict: string | null;
  isGM: boolean;
}

const groupTitle = ({ title, kind }: GroupModel): string => title || t(`Group.${kind}`);

function groupView(group: GroupModel): GroupView {
  const { parent: card, kind, trait, difficulty } = group;
  const rows = inOrder(group.entries);
  const isShown = rows.every(([id, { roll }]) => !isRolling(card, id) && (!roll || canSeeRoll(roll)));
  const outcome = kind === "story" && isShown ? outcomeOfStory(group) : null;
  const offers = offersByLine(card);
  const sides = STORY_SIDES.map((side) => ({
    label: kind === "story" ? t(`Group.${side}`) : null,
    result: outcome && ladderWord(outcome[side]),
    entries: rows
      .filter(([, entry]) => entry.side === side)
      .map(([id, entry]) => entryView(group, id, entry, offers.get(id))),
  }));
  const against = difficulty === null ? [] : [t("Group.against", { difficulty: ladderWord(difficulty) })];
  return {
    title: groupTitle(group),
    subtitle: [trait || t("Group.anyTrait"), ...against].join(" · "),
    sides: sides.filter(({ entries }) => entries.length),
    verdict: outcome && storyVerdict(group, outcome),
    isGM: game.user.isGM,
  };
}

function groupLine(group: GroupModel): string {
  const rows = inOrder(group.entries).map(([, entry]) => entry);
  const results = rows.map(({ name, roll, hidden }) => {
    const words = roll && `${hidden ? "" : roll.trait} ${ladderWord(rollResult(roll))}`.trim();
    const result = roll?.whisper.length ? t("Roll.private") : words;
    return `${name}: ${result ?? t("Group.toRoll")}`;
  });
  const outcome = group.kind === "story" && !rows.some(({ roll }) => roll?.whisper.length) && outcomeOfStory(group);
  return [groupTitle(group), ...results, ...(outcome ? [storyVerdict(group, outcome)] : [])].join(" · ");
}

const entryOf = ({ entries }: GroupModel, { key = "" }: Data): Entry => entries[key] ?? refuse("notOnCard");

export function registerGroupCard(): void {
  registerCard(GroupModel, {
    template: "rolls/group-card",
    context: groupView,
    line: groupLine,
    follows: ({ entries, parent }) => [
      ...Object.values(entries).flatMap(({ roll, uuid }) => (roll ? [] : [uuid])),
      ...followedForOffers(parent),
    ],
    actions: {
      ...PASSION_ACTIONS,
      rollEntry(group, data, { shiftKey }) {
        const { parent: card, trait } = group;
        const actor = requireActor(entryOf(group, data));
        // A called roll takes one click, and Shift opens its modifiers, as on a sheet.
        if (trait && !shiftKey) return rollInGroup(card, actor);
        return askForTrait({
          title: groupTitle(group),
          actor,
          trait,
          fixed: !!trait,
          extra: {},
          submit: (values) => rollInGroup(card, actor, values),
        });
      },
      woundEntry: (group, data) => harmDialog({ actor: requireActor(entryOf(group, data)) }),
      adjustEntry: (group, data) =>
        ask({
          title: t("Card.adjustTitle"),
          confirm: t("Card.recompute"),
          fields: "rolls/modifier",
          values: { modifier: entryOf(group, data).roll?.terms.find(({ source }) => source === "gm")?.value ?? 0 },
          submit: ({ modifier }) => adjustInGroup(group.parent, data.key ?? "", modifier),
        }),
    },
  });
  Hooks.on("createChatMessage", ({ system }) => {
    if (system instanceof GroupModel) summon(Object.values(system.entries).filter((entry) => !isOutOf(system, entry)));
  });
  Hooks.on("updateChatMessage", (card, changes) => {
    if (!(card.system instanceof GroupModel)) return;
    const isNew = (id: string): boolean => foundry.utils.hasProperty(changes, `system.entries.${id}.roll.roller`);
    const rolled = Object.entries(card.system.entries).filter(([id]) => isNew(id));
    if (rolled.length) void reveal(card, Object.fromEntries(rolled.map(([id, entry]) => [id, [entry]])));
  });
}
