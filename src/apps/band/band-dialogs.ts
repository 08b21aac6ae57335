// The GM's dialogs about a band's people.
import { ownViewOf } from "../../data/actor/appearance";
import type { Band } from "../../data/actor/band";
import { t } from "../../host/i18n";
import { refuse, requireGM } from "../../host/refusal";
import { isCharacter } from "../../host/system";
import { awardBand } from "../../services/band/awards";
import { isDead, membersOf, retainersOf } from "../../services/band/band";
import { joinBand, type Rank } from "../../services/band/roster";
import { ask } from "../shared/form-dialog";
import { picksOf, type FigureView, type Picks } from "../shared/token-choices";

/** Whether someone has a token is beside the point here, so every row is drawn as one that has. */
const rowsOf = (actors: Actor[], picks: Picks): FigureView[] =>
  actors.map((actor, index) => ({ ...ownViewOf(actor), name: actor.name, on: !!picks[index], isToken: true }));

const ticked = (actors: Actor[], picks: Picks): Actor[] => actors.filter((_, index) => picks[index]);

interface AwardAnswers {
  experience: number | null;
  passion: number | null;
  note: string;
  who: Picks;
}

/** `offer` fills in the form. */
export function awardDialog(band: Band, offer: Partial<AwardAnswers> = {}): Promise<boolean> {
  requireGM();
  const members = membersOf(band);
  if (!members.length) refuse("emptyBand", { name: band.name });
  const living: unknown[] = members.filter((member) => !isDead(member));
  return ask<AwardAnswers>({
    title: t("Award.title", { name: band.name }),
    confirm: t("Award.give"),
    fields: "band/award-dialog",
    values: {
      experience: null,
      passion: null,
      note: "",
      ...offer,
      who: picksOf(members, (member) => living.includes(member)),
    },
    context: ({ who }) => ({ rows: rowsOf(members, who) }),
    submit: ({ experience, passion, note, who }) =>
      awardBand(band, { experience: experience ?? 0, passion: passion ?? 0, note, members: ticked(members, who) }),
  });
}

export function recruitDialog(band: Band, rank: Rank): Promise<boolean> {
  const present = rank === "member" ? membersOf(band) : retainersOf(band);
  const isLikely = ({ type }: Actor): number => Number((type === "chosen") === (rank === "member"));
  const candidates: Actor[] = game.actors.filter((actor) => isCharacter(actor) && !present.includes(actor));
  if (!candidates.length) refuse("nobodyToRecruit");
  candidates.sort((a, b) => isLikely(b) - isLikely(a) || a.name.localeCompare(b.name));
  return ask<{ who: Picks }>({
    title: t(`Band.Add.${rank}`),
    confirm: t("Band.join"),
    fields: "band/recruit-dialog",
    values: { who: {} },
    context: ({ who }) => ({ rows: rowsOf(candidates, who) }),
    submit({ who }) {
      const recruits = ticked(candidates, who);
      return recruits.length ? joinBand(band, recruits, { as: rank }) : refuse("tickSomeone");
    },
  });
}
