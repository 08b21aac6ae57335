// What the templates of a band's sheet are given.
import { ownViewOf } from "../../data/actor/appearance";
import type { Band } from "../../data/actor/band";
import { ChosenModel } from "../../data/actor/chosen";
import { artifactsIn } from "../../data/item/artifact";
import { whySpokenFor } from "../../data/item/find-designs";
import { optionsOf } from "../../data/item/metadata";
import { itemTypesWhere } from "../../data/models";
import { counted, labelled, signed, t } from "../../host/i18n";
import { cattleWorthOf } from "../../rules/band/stacks";
import { WORKSHOPS } from "../../rules/crafting/workshop";
import { MAX_COUNT } from "../../rules/limits";
import { carriesOpenly, isOfBand, lostFrom, membersOf, retainersOf, seesFiguresIn } from "../../services/band/band";
import { cattleOf, isCounted, quantityOf } from "../../services/band/goods";
import { lotsToJoin, mostToSplit } from "../../services/band/stacks";
import { suggestedNames } from "../../services/character/catalogue";
import { scheduleOf } from "../../services/downtime/schedule";
import { outlineOf, summaryOf, type SummaryView } from "../crafting/summary";
import { grantView, type GrantView } from "../downtime/window-view";
import { healthView } from "../health/health-view";
import { fieldView, type FieldView } from "../shared/field-views";
import { enrich } from "../shared/forms";

interface PersonFigures {
  /** The worst wound in words, the key that colours it, and what else there is to say of the wounds. */
  state: string;
  stateKey: string;
  wounds: string;
  /** Null for someone who has no Passion to spend points on, or keeps no ledger. */
  passion: { value: number; max: number } | null;
  experience: { unspent: number } | null;
  projects: SummaryView[];
}

/** The figures are left out if the band keeps them from this user. */
interface PersonView extends Partial<PersonFigures> {
  uuid: string;
  name: string;
  img: string;
  canOpen: boolean;
}

interface HoardRow {
  /** Why a component that is on a project cannot be taken, or "". */
  whyKept: string;
  id: string | null;
  name: string;
  img: string | null;
  detail: string;
  isCounted: boolean;
  quantity: number;
  cattle: number | null;
  canSplit: boolean;
  canJoin: boolean;
}

export interface BandView {
  actor: Actor;
  isGM: boolean;
  /** Whether this user may take from the hoard. */
  mayTake: boolean;
  tally: string;
  members: PersonView[];
  retainers: PersonView[];
  /** A warning that some of the band's actors have been deleted, or "". */
  lost: string;
  workshop: FieldView & { word: string };
  showsFigures: boolean;
  hoard: { rows: HoardRow[]; worth: string; most: number; suggestions: string[] };
  downtime: GrantView;
  notes: string;
}

function personFigures(band: Band, actor: Actor): PersonFigures {
  const { system } = actor;
  const { state, stateKey, penalty } = healthView(actor);
  const { scratch } = system.health.wounds;
  const wounds = [
    scratch > (stateKey === "scratch" ? 1 : 0) && counted("Band.scratches", scratch),
    penalty && !system.health.out && signed(penalty),
  ];
  const isChosen = system instanceof ChosenModel;
  return {
    state,
    stateKey,
    wounds: wounds.filter(Boolean).join(" · "),
    passion: isChosen || actor.items.some(({ type }) => type === "passion") ? system.passionPoints : null,
    experience: isChosen ? { unspent: system.unspentExperience } : null,
    projects: artifactsIn(game.user.isGM || carriesOpenly(band, actor) ? actor.items : [])
      .filter(({ isUnderWay }) => isUnderWay)
      .map((artifact) => summaryOf(outlineOf(artifact))),
  };
}

const personView = (band: Band, actor: Actor): PersonView => ({
  ...ownViewOf(actor),
  canOpen: actor.testUserPermission(game.user, "LIMITED"),
  ...(seesFiguresIn(band, actor) && personFigures(band, actor)),
});

/** "Weapon +2", or only the type. */
export function goodsDetail({ type, system }: Item): string {
  const bonus = system.asWeapon?.modifier ?? system.asArmour?.rating;
  const label = game.i18n.localize(CONFIG.Item.typeLabels[type] ?? "");
  return bonus === undefined ? label : `${label} ${signed(bonus)}`;
}

function hoardView(band: Band): BandView["hoard"] {
  const items = band.items.contents.sort((a, b) => a.sort - b.sort || a.name.localeCompare(b.name));
  const rows = items.map((item) => ({
    whyKept: item.type === "component" ? whySpokenFor(item) : "",
    id: item.id,
    name: item.name,
    img: item.img ?? null,
    detail: goodsDetail(item),
    isCounted: isCounted(item),
    quantity: quantityOf(item),
    cattle: cattleOf(item),
    canSplit: band.isOwner && mostToSplit(item) > 0,
    canJoin: band.isOwner && lotsToJoin(item).length > 0,
  }));
  const worth = cattleWorthOf(rows.map(({ quantity, cattle }) => ({ count: quantity, cattle })));
  const suggestions = band.isOwner ? itemTypesWhere(({ isGoods }) => !!isGoods).flatMap(suggestedNames) : [];
  return { rows, worth: worth ? counted("Hoard.worth", worth) : "", most: MAX_COUNT, suggestions };
}

export async function bandView(band: Band): Promise<BandView> {
  const notes = await enrich(band.system.notes, band);
  const [members, retainers] = [membersOf(band), retainersOf(band)];
  const lost = lostFrom(band).length;
  const tally = [
    counted("Band.members", members.length),
    retainers.length && counted("Band.retainers", retainers.length),
  ];
  const options = optionsOf(labelled("Craft.Forge", WORKSHOPS));
  return {
    actor: band,
    isGM: game.user.isGM,
    mayTake: isOfBand(band),
    tally: tally.filter(Boolean).join(" · "),
    members: members.map((actor) => personView(band, actor)),
    retainers: retainers.map((actor) => personView(band, actor)),
    lost: lost ? counted("Band.lost", lost) : "",
    workshop: { ...fieldView(band, "workshop", { options }), word: t(`Craft.Forge.${band.system.workshop}`) },
    showsFigures: band.system.showsFigures,
    hoard: hoardView(band),
    downtime: grantView(band, scheduleOf(band)),
    notes,
  };
}
