import { adjustEntry, entrySubject, rollInGroup, storyOutcome } from "../../services/rolls/group-rolls";
import { requireActor } from "../../services/exchange/sides";
import { GroupModel, SIDES } from "../../data/message/group";
import type { Entry } from "../../data/message/group";
import { canSeeRoll } from "../../data/message/roll";
import { ladderWord, t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { isWaiting } from "../../host/relay";
import { findActor } from "../../host/system";
import { inOrder } from "../../rules/log";
import { rollResult } from "../../rules/dice/rolls";
import type { Data } from "../shared/actions";
import { ask } from "../shared/form-dialog";
import { harmDialog } from "../health/health-dialogs";
import { askForTrait } from "./roll-dialogs";
import { rollView } from "./roll-view";
import { registerCard } from "../shared/cards";
import { difficultyVerdict } from "./check-card";
import { followActors, isRolling, showDice, summon } from "../shared/live-cards";

function entryView({ parent: card, kind, difficulty }: GroupModel, id: string, entry: Entry): object {
  const roll = isRolling(card, id) ? null : entry.roll;
  const isSent = isWaiting(entrySubject(card.id, id));
  return {
    id,
    name: entry.name,
    roll: rollView(roll, entry.name),
    canRoll: !entry.roll && !isSent && findActor(entry.uuid)?.isOwner,
    status: t(entry.roll ? "Card.rolling" : isSent ? "Card.sent" : "Group.toRoll"),
    verdict:
      kind === "call" &&
      roll &&
      difficulty !== null &&
      canSeeRoll(roll) &&
      difficultyVerdict(rollResult(roll), difficulty),
  };
}

function context(group: GroupModel): object {
  const { parent: card, kind, title, trait, difficulty } = group;
  const rows = inOrder(group.entries);
  followActors(
    card,
    rows.flatMap(([, { roll, uuid }]) => (roll ? [] : [uuid])),
  );
  const isShown = rows.every(([id, { roll }]) => !isRolling(card, id) && (!roll || canSeeRoll(roll)));
  const outcome = kind === "story" && isShown ? storyOutcome(group) : null;
  const sides = SIDES.map((side) => ({
    label: kind === "story" && t(`Group.${side}`),
    result: outcome && ladderWord(outcome[side]),
    entries: rows.filter(([, entry]) => entry.side === side).map(([id, entry]) => entryView(group, id, entry)),
  }));
  const contest = outcome?.winner
    ? t("Verdict.wins", { name: t(`Group.${outcome.winner}`) }) + t("Verdict.by", { degree: outcome.degree })
    : t("Verdict.tie");
  return {
    title: title || t(`Group.${kind}`),
    subtitle: [
      trait || t("Group.anyTrait"),
      difficulty !== null && t("Group.against", { difficulty: ladderWord(difficulty) }),
    ]
      .filter(Boolean)
      .join(" · "),
    sides: sides.filter(({ entries }) => entries.length),
    verdict: outcome && (difficulty === null ? contest : difficultyVerdict(outcome.first, difficulty)),
    isGM: game.user.isGM,
  };
}

const entryOf = ({ entries }: GroupModel, { key = "" }: Data): Entry => entries[key] ?? refuse("notOnCard");

export function registerGroupCard(): void {
  registerCard(GroupModel, {
    template: "rolls/group-card",
    context,
    actions: {
      rollEntry(group, data, { shiftKey }) {
        const { parent: card, trait, title } = group;
        const actor = requireActor(entryOf(group, data));
        // A called roll takes one click, and Shift opens its modifiers, as on a sheet.
        if (trait && !shiftKey) return rollInGroup(card, actor);
        return askForTrait({
          title: title || t(`Group.${group.kind}`),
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
          submit: ({ modifier }) => adjustEntry(group.parent, data.key ?? "", modifier),
        }),
    },
  });
  Hooks.on("createChatMessage", ({ system }) => {
    if (system instanceof GroupModel)
      summon(Object.values(system.entries).map(({ uuid, name }) => ({ actor: findActor(uuid), name })));
  });
  Hooks.on("updateChatMessage", (card, changes) => {
    if (!(card.system instanceof GroupModel)) return;
    for (const [id, { roll }] of Object.entries(card.system.entries)) {
      if (foundry.utils.hasProperty(changes, `system.entries.${id}.roll.roller`)) void showDice(card, id, [roll]);
    }
  });
}
