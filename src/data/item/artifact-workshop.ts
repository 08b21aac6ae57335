// The people and the things that a project names, as they are now.
import { findActor, findDocument, isCharacter } from "../../host/system";
import type { Tier, Workshop } from "../../rules/crafting/workshop";
import type { ChosenMeans } from "../../rules/crafting/workshop-changes";
import { ownViewOf } from "../actor/appearance";
import { bandOf, isBand, isInBand, type Band } from "../actor/band";
import type { ArtifactData } from "./artifact-schema";
import { ComponentModel } from "./component";
import { modelOf } from "./model-of";

/** What this file reads of an artifact's data model. */
type Workpiece = ChosenMeans & Pick<ArtifactData, "usedUp" | "log"> & { parent: Item; maker: Actor | null };

/** The fields whose change by a player is reported to the GM. */
export const MEANS_FIELDS = ["workshop", "assistants", "namedAssistants", "components", "setAside"] as const;

/** The key of the row for a document. It is the same each time, so a double drop adds one row. */
export const rowKeyOf = ({ uuid }: Actor | Item): string => (uuid ?? "").replaceAll(".", "_");

export function chosenMeans({ _source }: { _source: ChosenMeans }): ChosenMeans {
  const { workshop, assistants, namedAssistants, components, setAside } = _source;
  return { workshop, assistants, namedAssistants, components, setAside };
}

/** Means that were stored as JSON, or null for a blank or for anything else. */
export function readMeans(json: string): ChosenMeans | null {
  try {
    const means = JSON.parse(json);
    return MEANS_FIELDS.every((field) => field in means) ? means : null;
  } catch {
    return null;
  }
}

/** The tier in which this character assists, or null if their sheet does not say. */
export function tierOf({ type, system }: Actor): Tier | null {
  if (system.assistantTier !== "default") return system.assistantTier;
  return system.mortal ? "mortal" : type === "chosen" ? "celestial" : null;
}

/** Whether they are too badly hurt to work. A defeat alone ends with its fight, so it does not count. */
export const isLaidLow = ({ system: { health }, statuses }: Actor): boolean =>
  health.dead || statuses.has("dead") || health.condition === "incapacitated" || health.condition === "nearDeath";

export interface NamedAssistant {
  key: string;
  actor: Actor | null;
  name: string;
  tier: Tier;
  /** Why they add nothing at present, or null. */
  absence: "gone" | "laidLow" | "crafter" | null;
}

export function namedAssistantsOf(artifact: Workpiece, means: ChosenMeans = artifact): NamedAssistant[] {
  return Object.entries(means.namedAssistants).map(([key, { uuid, name, tier }]) => {
    const actor = findActor(uuid);
    if (!isCharacter(actor)) return { key, actor: null, name, tier, absence: "gone" };
    const absence = actor === artifact.maker ? "crafter" : isLaidLow(actor) ? "laidLow" : null;
    return { key, actor, name: ownViewOf(actor).name, tier: tierOf(actor) ?? tier, absence };
  });
}

const isBandOf = (holder: Actor, actor: Actor | null): holder is Band =>
  isBand(holder) && isInBand(holder, actor?.uuid);

/** Where a project of this actor's starts, if they are a band or in one. */
export function homeWorkshopOf(actor: Actor | null): Workshop | null {
  return (isBand(actor) ? actor : bandOf(actor))?.system.workshop ?? null;
}

/** A project can use what its holder or its crafter carries, and what lies in the hoard of the crafter's band. */
export function isWithinReach({ parent, maker }: Workpiece, holder: Actor | null): boolean {
  return !!holder && (holder === parent.actor || holder === maker || isBandOf(holder, maker));
}

export interface ComponentOnProject {
  key: string;
  name: string;
  img: string;
  /** 0 for one that is missing. */
  countsAs: number;
  state: "ready" | "used" | "missing";
  /** The Item, while it is ready. */
  item: Item | null;
}

/** Whether a roll that still stands used up the component with this key. */
export function isUsedUp({ usedUp, log }: Workpiece, key: string): boolean {
  const event = log[usedUp[key]?.event ?? ""];
  return !!event && !event.undoneBy;
}

/** The component Items that rolls have used up, then those that are set aside for the next. */
export function componentsOn(artifact: Workpiece, means: ChosenMeans = artifact): ComponentOnProject[] {
  const used = Object.entries(artifact.usedUp)
    .filter(([key]) => isUsedUp(artifact, key))
    .map(([key, { name, img, countsAs }]) => ({ key, name, img, countsAs, state: "used" as const, item: null }));
  const waiting = Object.entries(means.setAside)
    .filter(([key]) => !isUsedUp(artifact, key))
    .map(([key, { uuid, name }]): ComponentOnProject => {
      const component = modelOf(findDocument(uuid), ComponentModel);
      if (!component || !isWithinReach(artifact, component.parent.actor)) {
        return { key, name, img: ComponentModel.metadata.icon, countsAs: 0, state: "missing", item: null };
      }
      const { parent: item, countsAs } = component;
      return { key, name: item.name, img: item.img ?? "", countsAs, state: "ready", item };
    });
  return [...used, ...waiting];
}
