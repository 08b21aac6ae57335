// The two sides of the board, as this user may see them.
import { counted, listWords, t } from "../../host/i18n";
import { SIDES, type BattleSide } from "../../rules/battle/declaration";
import { foldSide, pipLabels, splitName, type Fold, type Listable } from "../../rules/battle/board-layout";
import { entrantsById } from "../../rules/battle/legality";
import { headcount } from "../../rules/exchange/fighter";
import { sum } from "../../rules/numbers";
import type { Enlisted } from "../../services/battle/roster";
import type { DeclarationView } from "./board-declaration";
import { fighterView, type FighterView, type Viewer } from "./board-fighter";
import { likenessOf, nameOf } from "./board-knowledge";
import { inNameOrder, sideName } from "./ending-view";
import { isShown } from "./orders";

const AIMS_TALLIED = 6;

interface GroupHeading {
  text: string;
  img: string | null;
  /** The ids of its members, with spaces between. */
  members: string;
  /** What a click on it does. */
  click: "group" | "spread" | null;
  isSelected: boolean;
  isFolded: boolean;
  /** How many are down, and what the rest have declared. */
  tally: string;
}

interface LikeView {
  key: string;
  /** Only a group of several has one. */
  heading: GroupHeading | null;
  fighters: (FighterView & { label: string })[];
}

export interface SideView {
  side: BattleSide;
  name: string;
  /** Null if the user sees nobody there, as when all are hidden. */
  standing: string | null;
  canReveal: boolean;
  columns: number;
  groups: LikeView[];
}

type Member = Enlisted & Listable;

function standingWords(members: Enlisted[]): string {
  const standing = sum(members.map(({ fighter }) => headcount(fighter)));
  return t("Board.standing", { standing, count: sum(members.map(({ fighter }) => fighter.health.troop)) });
}

function groupName({ likeness, members }: Fold<Member>): string {
  if (likeness === null) return counted("Board.selected", members.length);
  const { actor, name } = members[0]!;
  const base = actor.isOwner ? game.actors.get(actor.id ?? "")?.name : null;
  return t("Board.group", { name: base ?? splitName(name).stem, count: members.length });
}

/** Blows are counted by their target while those are few. */
function stateTally(fighters: FighterView[]): string {
  const aims = new Set(fighters.flatMap(({ declarations }) => declarations.flatMap(({ whom }) => whom ?? [])));
  const wordFor = ({ kind, whom }: DeclarationView): string =>
    whom && aims.size <= AIMS_TALLIED ? t("Board.at", { name: whom }) : kind;
  const words = fighters.flatMap(({ declarations, tags, isOut }) =>
    isOut && !tags.length ? t("Board.down") : [...declarations.map(wordFor), ...tags.map(({ text }) => text)],
  );
  const kinds = [...Map.groupBy(words, (word) => word)];
  return listWords(kinds.map(([name, { length: count }]) => t("Board.tally", { name, count })));
}

function likeView(fold: Fold<Member>, byId: Map<string, Enlisted>, viewer: Viewer): LikeView {
  const { likeness, members, startsFolded } = fold;
  const first = members[0]!;
  const key = `${first.side} ${likeness}`;
  const labels = pipLabels(members.map(({ name }) => name));
  const fighters = members.map(({ id }, index) => ({
    ...fighterView(byId.get(id)!, byId, viewer),
    label: labels[index]!,
  }));
  if (members.length === 1) return { key, heading: null, fighters };
  const clicks = fighters.map(({ click }) => click);
  const heading: GroupHeading = {
    text: groupName(fold),
    img: likeness === null ? null : first.face.img,
    members: members.map(({ id }) => id).join(" "),
    click: clicks.includes("aim") ? "spread" : clicks.includes("select") ? "group" : null,
    isSelected: fighters.every(({ isSelected }) => isSelected),
    isFolded: viewer.folded.get(key) ?? startsFolded,
    tally: stateTally(fighters),
  };
  return { key, heading, fighters };
}

export function sideViews(viewer: Viewer): SideView[] {
  const { roster } = viewer;
  const byId = entrantsById(roster);
  const shown = roster
    .filter(isShown)
    .map((one): Member => ({
      ...one,
      name: nameOf(one),
      likeness: likenessOf(one),
      keepsRow: one.fighter.isPlayers || one.fighter.health.troop > 1,
    }))
    .sort((a, b) => inNameOrder(a.name, b.name));
  return SIDES.map((side) => {
    const members = shown.filter((one) => one.side === side);
    const { folds, columns } = foldSide(members);
    return {
      side,
      name: sideName(side),
      standing: members.length ? standingWords(members) : null,
      canReveal: game.user.isGM && members.some(({ fighter }) => fighter.appearance.hidden),
      columns,
      groups: folds.map((fold) => likeView(fold, byId, viewer)),
    };
  });
}
