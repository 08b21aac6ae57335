import { isWaiting } from "../../host/commands/requests";
import { t } from "../../host/i18n";
import { reasonFor } from "../../host/refusal";
import { bearerOf, findActor, findDocument, icon } from "../../host/system";
import type { Cost } from "../../rules/crafting/cost";
import { fingerprintOf } from "../../rules/crafting/fingerprint";
import { currentTask, foldProject, liveEvents, type Project, type Task } from "../../rules/crafting/project";
import { rateIdea } from "../../rules/crafting/rating";
import { assistantDice, MAX_ASSISTANTS, requiredComponents, type Tier } from "../../rules/crafting/workshop";
import { joinedBy, meansChanges, type ChosenMeans } from "../../rules/crafting/workshop-changes";
import { RuleError } from "../../rules/errors";
import { sum } from "../../rules/numbers";
import type { Modifier } from "../../rules/rolls/modifiers";
import type { Commitment } from "../actor/character";
import { allowUnless, editedFields, guarding } from "../edit-guards";
import { artifactSchema } from "./artifact-schema";
import { isFree, lapse, whyCannotAttune } from "./artifact-upkeep";
import {
  chosenMeans,
  componentsOn,
  homeWorkshopOf,
  MEANS_FIELDS,
  namedAssistantsOf,
  readMeans,
} from "./artifact-workshop";
import { costOf, FIXED_FIELDS, ideaOf } from "./blueprint";
import { ItemModel, namedModifiers, type ArmourStats, type WeaponStats } from "./item-model";
import type { ItemMetadata } from "./metadata";
import { modelOf } from "./model-of";

export type Status = "design" | "construction" | "finished" | "flawed" | "failed" | "destroyed";

const STATUS_AFTER = { passed: "finished", botch: "flawed", stall: "failed" } as const;
const GM_FIELDS = [
  "log",

  "clock",
  "downtime",
  "readyMade",

  "flawNote",
  "destroyedBy",
  "exceptional",
  "formerUuids",
  "usedUp",
  "heard",
];
const DESIGN_FIELDS = ["design", "secrets", "inherited"];
/** The choices in `design` that approval fixes. The order of study stays the player's. */
const APPROVED_CHOICES = ["route", "source", "takeApart"] as const;
const ROLL_FIELDS = ["crafter", "specialty", "ticks", ...MEANS_FIELDS];

export class ArtifactModel extends ItemModel<ReturnType<typeof artifactSchema>> {
  static override defineSchema = artifactSchema;

  static metadata: ItemMetadata = { icon: icon("anvil-impact") };

  /** The totals of the Item's own log. They leave out secret rolls, which `knownProject` adds for a GM. */
  declare project: Project;
  declare rating: number;

  override prepareDerivedData(): void {
    this.project = foldProject(this);
    this.rating = rateIdea(ideaOf(this)).rating;
  }

  get task(): Task {
    return currentTask(this.project, this.design);
  }

  get status(): Status {
    const { ending } = this.project.tasks.construction;
    if (this.destroyedBy) return "destroyed";
    if (this.readyMade) return "finished";
    if (ending !== "none") return STATUS_AFTER[ending];
    return this.task === "construction" ? "construction" : "design";
  }

  get isUnderWay(): boolean {
    return this.status === "design" || this.status === "construction";
  }

  get isMade(): boolean {
    return this.status === "finished" || this.status === "flawed";
  }

  /** Whether only the GM may change what it is. */
  get isFixed(): boolean {
    return this.approval !== "draft" || this.project.begun || !this.isUnderWay;
  }

  /** Goes up with every roll and every undo. A request names the one that its asker saw, so a double click acts once. */
  get revision(): number {
    return 2 * Object.keys(this.log).length - liveEvents(this.log).length;
  }

  /** The subject of a request for the next step. Two requests with one subject count as one. */
  get subject(): string {
    return `${this.parent.uuid} ${this.revision}`;
  }

  /** The crafter: the chosen one, or else whoever holds the artifact. */
  get maker(): Actor | null {
    return this.crafter ? findActor(this.crafter) : bearerOf(this.parent);
  }

  get rareComponents(): number {
    return this.components ?? requiredComponents(this.rating);
  }

  get allComponents(): number {
    return this.componentsWith(this);
  }

  /** What its components would count for with these means: the counted ones, the exceptional ones and the Items. */
  componentsWith(means: ChosenMeans): number {
    const exceptional = sum(Object.values(this.exceptional).map(({ worth }) => worth));
    const items = sum(componentsOn(this, means).map(({ countsAs }) => countsAs));
    return (means.components ?? requiredComponents(this.rating)) + exceptional + items;
  }

  /** Its assistants by tier: those counted, and those named who can work. */
  get team(): Record<Tier, number> {
    return this.teamWith(this);
  }

  teamWith(means: ChosenMeans): Record<Tier, number> {
    const present = namedAssistantsOf(this, means).filter(({ absence }) => !absence);
    return joinedBy(
      means.assistants,
      present.map(({ tier }) => tier),
    );
  }

  /** Someone who is laid low keeps their place among the five. */
  get headCount(): number {
    const named = namedAssistantsOf(this).filter(({ absence }) => !absence || absence === "laidLow");
    return sum(Object.values(this.assistants)) + named.length;
  }

  /** The means that the GM last knew of, if a player has changed them since the project was put to the GM. */
  get unheardMeans(): ChosenMeans | null {
    const isWatched = this.heard.means && this.approval !== "draft" && !this.isMade;
    const known = isWatched ? readMeans(this.heard.means) : null;
    return known && meansChanges(known, this, requiredComponents(this.rating)).length ? known : null;
  }

  get cost(): Cost {
    return costOf(this, this.hearthstone.rating);
  }

  get needsAttuning(): boolean {
    return this.costKind === "attunement" && !isFree(this.cost);
  }

  /** Why the finished artifact does nothing at present, or "". */
  get dormant(): string {
    const bearer = bearerOf(this.parent);
    if (bearer?.system.mortal && this.cost.motes) return t("Craft.Dormant.mortal");
    const lapses = Object.entries(this.features).map(([key, feature]) => lapse(this, key, feature, bearer));
    return lapses.find(Boolean) ?? (this.needsAttuning && !this.attuned ? t("Craft.Dormant.unattuned") : "");
  }

  override get asWeapon(): WeaponStats | null {
    if (!this.isMade || this.form !== "weapon") return null;
    const { modifier, skill, delivery, throwable, shield, equipped, quantity, thrown, inflicts, dormant } = this;
    return {
      modifier,
      skill,
      delivery,
      throwable,
      shield,
      equipped,
      quantity,
      thrown,
      inflicts,
      ...(dormant && { dormant }),
    };
  }

  override get asArmour(): ArmourStats | null {
    if (!this.isMade || this.form !== "armour") return null;
    const { armour, equipped, dormant } = this;
    return { rating: armour, equipped, ...(dormant && { dormant }) };
  }

  override get isInUse(): boolean {
    return this.isMade && this.equipped && !this.dormant;
  }

  override get activeModifiers(): Modifier[] {
    return this.isInUse ? namedModifiers(this.parent, this.modifiers) : [];
  }

  override get commitment(): Commitment | null {
    return this.isMade && this.attuned && this.needsAttuning ? this.cost : null;
  }

  protected override async _preCreate(data: object): Promise<void> {
    const workshop = foundry.utils.hasProperty(data, "system.workshop") ? null : homeWorkshopOf(this.parent.actor);
    if (workshop) this.parent.updateSource({ system: { workshop } });

    const isNewIdea = !this.readyMade && foundry.utils.isEmpty(this.log);
    if (!game.user.isGM && isNewIdea) this.parent.updateSource({ system: { approval: "draft" } });
  }

  private requireRoomFor(counted: Record<Tier, number>): void {
    const named = this.headCount - sum(Object.values(this.assistants));
    assistantDice(counted);
    const count = named + sum(Object.values(counted));
    if (count > MAX_ASSISTANTS) throw new RuleError("tooManyAssistants", { count, max: MAX_ASSISTANTS });
  }

  /** Why this user may not make this update, or "". */
  whyCannotEdit(changes: object): string {
    const edited = editedFields(this.parent, changes);
    const next = (path: string): unknown => foundry.utils.getProperty(changes, `system.${path}`);
    try {
      if (edited.has("assistants")) this.requireRoomFor(Object.assign({}, this.assistants, next("assistants")));
    } catch (error) {
      return reasonFor(error);
    }
    // With no bearer nothing is committed, and an attuned artifact must still import.
    const bearer = edited.has("attuned") && next("attuned") ? bearerOf(this.parent) : null;
    const beyondMeans = bearer ? whyCannotAttune(this.cost, bearer) : "";
    if (beyondMeans || game.user.isGM) return beyondMeans;
    const decides = this.approval === "granted" || next("approval") === "granted";
    const changesRoute = APPROVED_CHOICES.some(
      (key) => (next(`design.${key}`) ?? this.design[key]) !== this.design[key],
    );
    // A change while dice wait for the GM could get those dice refused, which would be a free re-roll.
    const underDice = isWaiting(this.subject) ? [...FIXED_FIELDS, ...DESIGN_FIELDS, ...ROLL_FIELDS] : [];
    return (
      guarding(edited, [...GM_FIELDS, ...(decides ? ["approval"] : [])], "gmOnly") ||
      guarding(edited, this.isFixed ? FIXED_FIELDS : [], "artifactFixed") ||
      guarding(edited, this.project.begun || !this.isUnderWay ? DESIGN_FIELDS : [], "designFixed") ||
      guarding(edited, this.isFixed && changesRoute ? DESIGN_FIELDS : [], "routeFixed") ||
      guarding(edited, underDice, "rollWaits")
    );
  }

  protected override async _preUpdate(changes: object): Promise<boolean> {
    if (!allowUnless(this.whyCannotEdit(changes))) return false;
    const edited = editedFields(this.parent, changes);
    if (!MEANS_FIELDS.some((field) => edited.has(field)) || edited.has("heard") || this.unheardMeans) return true;
    // A player's change carries what it replaces, so the GM hears of it even if that player leaves at once.
    const isWatched = !game.user.isGM && this.approval !== "draft";
    foundry.utils.setProperty(changes, "system.heard.means", isWatched ? fingerprintOf(chosenMeans(this)) : "");
    return true;
  }
}

export const findArtifact = (uuid: string): ArtifactModel | null => modelOf(findDocument(uuid), ArtifactModel);

export const artifactsIn = (items: Iterable<Item>): ArtifactModel[] =>
  [...items].flatMap((item) => modelOf(item, ArtifactModel) ?? []);
