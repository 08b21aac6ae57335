// The people and the things on the Tools step of an artifact's sheet.
import { ownViewOf } from "../../data/actor/appearance";
import { bandOf, isBand } from "../../data/actor/band";
import type { ArtifactModel } from "../../data/item/artifact";
import {
  componentsOn,
  namedAssistantsOf,
  rowKeyOf,
  tierOf,
  type ComponentOnProject,
} from "../../data/item/artifact-workshop";
import { labelled, t } from "../../host/i18n";
import { icon } from "../../host/system";
import { TIERS, type Tier, type Workshop } from "../../rules/crafting/workshop";
import { membersOf, retainersOf } from "../../services/band/band";
import { whyCannotAssist } from "../../services/crafting/assistants";
import { componentsToHand } from "../../services/crafting/components";

interface AssistantView {
  key: string;
  name: string;
  img: string;
  tier: Tier;
  /** The assistant's own sheet gives no tier, so it is chosen on the project. */
  choosesTier: boolean;
  /** Why the assistant adds no dice at present, or "". */
  absence: string;
}

/** Someone or something that one press would add. */
interface ComponentOffer {
  uuid: string | null;
  name: string;
  img: string;
  detail: string;
  whyNot: string;
}

export interface WorkshopView {
  /** The workshop of the crafter's band, if they have one. */
  home: Workshop | null;
  assistants: AssistantView[];
  tierChoices: Record<string, string>;
  companions: ComponentOffer[];
  components: ComponentOnProject[];
  toHand: ComponentOffer[];
}

function companionsOf(artifact: ArtifactModel): ComponentOffer[] {
  const band = bandOf(artifact.maker);
  return (band ? [...membersOf(band), ...retainersOf(band)] : [])
    .filter((actor) => actor !== artifact.maker && !(rowKeyOf(actor) in artifact.namedAssistants))
    .filter((actor) => !ownViewOf(actor).hidden)
    .map((actor) => ({ ...ownViewOf(actor), detail: "", whyNot: whyCannotAssist(actor, artifact) }));
}

const offersToHand = (artifact: ArtifactModel): ComponentOffer[] =>
  componentsToHand(artifact).map(({ parent: { uuid, name, img, actor }, rowDetail }) => ({
    uuid,
    name,
    img: img ?? "",
    detail: [t(isBand(actor) ? "Workshop.inHoard" : "Workshop.carried"), rowDetail].filter(Boolean).join(" · "),
    whyNot: "",
  }));

export function workshopView(artifact: ArtifactModel): WorkshopView {
  const canAdd = artifact.isUnderWay && artifact.parent.isOwner && !artifact.parent.pack;
  return {
    home: bandOf(artifact.maker)?.system.workshop ?? null,
    assistants: namedAssistantsOf(artifact).map(({ key, actor, name, tier, absence }) => ({
      key,
      name,
      tier,
      img: actor ? ownViewOf(actor).img : icon("hood"),
      choosesTier: !!actor && !tierOf(actor),
      absence: absence && artifact.isUnderWay ? t(`Workshop.Absence.${absence}`) : "",
    })),
    tierChoices: labelled("Craft.Tier", TIERS),
    companions: canAdd ? companionsOf(artifact) : [],
    components: componentsOn(artifact),
    toHand: canAdd ? offersToHand(artifact) : [],
  };
}
