// The dialog in which experience is spent, or awarded to one Chosen.
import { traitOptions } from "../../data/actor/traits";
import { plainText, withoutSecrets } from "../../host/html";
import { labelled, t } from "../../host/i18n";
import { attempt, refuse, requireOptions } from "../../host/refusal";
import { whyAskGM } from "../../rules/character/advancement";
import { ABILITY_KINDS, type AbilityKind } from "../../rules/character/character";
import { traitKey } from "../../rules/rolls/modifiers";
import { catalogue, holds, sortName } from "../../services/character/creation";
import { EXPERIENCE_ENTRIES, recordExperience, type ExperienceEntry } from "../../services/character/experience";
import { chosenOf, fundsFor } from "../../services/character/ledger";
import {
  boughtWords,
  entryFor,
  newOffer,
  offerOf,
  raisableTraits,
  raiseOffer,
  requireAvailable,
  usualPowerKind,
  whyUnavailable,
  type Offer,
} from "../../services/character/offers";
import { requireControl } from "../../services/rolls/rolls";
import { ask } from "../shared/form-dialog";

/** The value of `pick` for something that is typed by name. */
const OWN = "own";

interface Answers {
  entry: ExperienceEntry;
  /** The key of the row that is chosen. */
  pick: string;
  name: string;
  kind: AbilityKind;
  /** The number that was entered, or null to take the advised one. */
  amount: number | null;
  note: string;
}

interface OfferRow extends Offer {
  /** A trait's id, or an Item's uuid. */
  key: string;
  label: string;
  item?: Item;
}

function raiseRows(actor: Actor): OfferRow[] {
  const traits = raisableTraits(actor);
  return traitOptions(traits).map(({ value, label }, index) => ({ ...raiseOffer(traits[index]!), key: value, label }));
}

function itemRows(actor: Actor, items: Item[]): OfferRow[] {
  const rows = items.flatMap((item) => {
    const offer = offerOf(item);
    if (!offer || offer.bought.kind === "raise" || holds(actor, offer.bought.kind, item.name)) return [];
    return [{ ...offer, key: offer.source, label: item.name, item }];
  });
  return rows.sort((a, b) => a.bought.kind.localeCompare(b.bought.kind) || a.label.localeCompare(b.label));
}

const rowsFor = (actor: Actor, items: Item[], entry: ExperienceEntry): OfferRow[] =>
  entry === "raise" ? raiseRows(actor) : itemRows(actor, items).filter(({ bought }) => entryFor(bought.kind) === entry);

/** What the answers amount to, or nothing until something is chosen. */
function chosenOffer(rows: OfferRow[], { entry, pick, name, kind }: Answers): (Offer & { item?: Item }) | undefined {
  if (entry === "award" || entry === "raise" || pick !== OWN) return rows.find(({ key }) => key === pick);
  if (!name.trim()) return undefined;
  const known = rows.find(({ label }) => traitKey(label) === traitKey(name));
  return known ?? newOffer(entry === "power" ? kind : entry, name);
}

interface PurchasePreview {
  /** The label of the dialog's button. */
  confirm?: string;
  summary: string;
  warning?: string | false;
}

/** What the purchase would leave, and whether it needs the GM. */
function purchasePreview(actor: Actor, offer: Offer | undefined, { entry, amount }: Answers): PurchasePreview {
  const unspent = chosenOf(actor).unspentExperience;
  if (entry === "award") {
    return { confirm: t("Award.give"), summary: t("Experience.afterAward", { left: unspent + (amount ?? 1) }) };
  }
  if (!offer) return { summary: t("Experience.chooseOne", { unspent }) };
  const price = amount ?? offer.advised;
  const trained = Math.min(price, fundsFor(actor, offer.bought).trained);
  const why = whyAskGM({ price, advised: offer.advised, unspent, trained });
  const left = unspent + trained - price;
  const words = { what: boughtWords(offer.bought), price, unspent, trained, left, advised: offer.advised };
  if (why && !game.user.isGM) {
    return {
      confirm: t("Experience.askGM"),
      summary: words.what,
      warning: t(`Experience.Ask.${why}`, { ...words, unspent: unspent + trained }),
    };
  }
  return {
    confirm: t("Experience.buyFor", { price }),
    summary: t(trained ? "Experience.afterTrained" : "Experience.afterPurchase", words),
    warning: why === "overspent" && t("Experience.inDebt", words),
  };
}

type OfferRowView = Offer["bought"] &
  Pick<OfferRow, "key" | "label" | "advised"> & {
    img: string | null | undefined;
    sort: string | false;
    on: boolean;
    isDear: boolean;
    /** The points that are kept for it alone. */
    trained: number;
    whyNot: string | null;
  };

interface AdvancementView extends PurchasePreview {
  entries: Record<string, string>;
  rows: OfferRowView[];
  own: { on: boolean } | false;
  kinds: Record<string, string>;
  advised: number | undefined;
  about: string | null | undefined;
}

function dialogContext(actor: Actor, items: Item[], answers: Answers): AdvancementView {
  const { entry, pick } = answers;
  const rows = rowsFor(actor, items, entry);
  const offer = chosenOffer(rows, answers);
  const chosen = chosenOf(actor);
  return {
    entries: labelled("Experience.Entry", game.user.isGM ? EXPERIENCE_ENTRIES : EXPERIENCE_ENTRIES.slice(1)),
    rows: rows.map(({ key, label, item, bought, advised }) => ({
      ...bought,
      key,
      label,
      advised,
      img: item?.img,
      sort: entry === "power" && bought.kind !== "raise" && sortName(bought.kind),
      on: key === pick,
      isDear: advised - chosen.trainedIn(bought.target) > Math.max(0, chosen.unspentExperience),
      trained: chosen.trainedIn(bought.target),
      whyNot: whyUnavailable(actor, bought),
    })),
    own: entry !== "award" && entry !== "raise" && { on: pick === OWN },
    kinds: labelled("AbilityKind", ABILITY_KINDS),
    advised: entry === "award" ? 1 : offer?.advised,
    about: offer?.item && plainText(withoutSecrets(offer.item.system.description)),
    ...purchasePreview(actor, offer, answers),
  };
}

function submit(actor: Actor, items: Item[], answers: Answers): Promise<unknown> {
  const { entry, kind, amount, note } = answers;
  if (entry === "award") return recordExperience(actor, { entry, amount, note });
  const { bought, item } = chosenOffer(rowsFor(actor, items, entry), answers) ?? refuse("chooseWhatToBuy");
  return recordExperience(actor, { entry, trait: bought.target, item: item ?? bought.name, kind, amount, note });
}

export interface AdvancementOptions {
  /** The list that it opens on. */
  entry?: ExperienceEntry;
  /** The id of a trait to raise, or an Item to buy, which is then chosen already. */
  trait?: string;
  item?: Item;
}

/** Offers a Chosen's owner all that experience can buy, each at its price. */
export const advancementDialog = (actor: Actor, options: AdvancementOptions = {}): Promise<boolean> =>
  attempt(async () => {
    requireControl(actor);
    chosenOf(actor);
    const { entry = "raise", trait = "", item } = requireOptions(options);
    const dropped = item instanceof Item ? offerOf(item) : null;
    if (dropped) requireAvailable(actor, dropped.bought);
    const known = await catalogue();
    const items = item && dropped ? [item, ...known.filter(({ uuid }) => uuid !== item.uuid)] : known;
    const start = dropped ? { entry: entryFor(dropped.bought.kind), pick: dropped.source } : { entry, pick: trait };
    await ask<Answers>({
      title: t("Experience.titleFor", { name: actor.name }),
      confirm: t("Experience.buy"),
      fields: "character/advancement-dialog",
      preview: "character/advancement-preview",
      width: 460,
      values: { ...start, name: "", kind: usualPowerKind(actor), amount: null, note: "" },
      context: (answers) => dialogContext(actor, items, answers),
      submit: (answers) => submit(actor, items, answers),
    });
  });
