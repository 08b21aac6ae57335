// Where the GM admits a finished Chosen: on the card that Finish sends, and from the sheet.
import { bandOf, everyBand } from "../../data/actor/band";
import { ChosenModel } from "../../data/actor/chosen";
import { AdmissionCardModel } from "../../data/message/admission";
import { listWords, storedText, t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { findActor } from "../../host/system";
import { setting } from "../../data/settings";
import { admit, bandsOpenTo } from "../../services/band/admission";
import { asksToPractise, waitingPaths } from "../../services/character/archetypes";
import { actorAt } from "../../services/health/actor-step";
import { registerCard } from "../shared/cards";
import { showSheet } from "../shared/detached";
import { ask } from "../shared/form-dialog";
import { budgetLines } from "./creation-context";

const wishedPaths = (actor: Actor): string => (asksToPractise(actor) ? listWords(waitingPaths(actor)) : "");

const bandAt = (uuid: string | undefined): Actor | null => (uuid ? (findActor(uuid) ?? refuse("notABand")) : null);

/** Admits at once, unless the GM has a band to choose or a Magic Practitioner to allow. */
export function admitAsking(actor: Actor): Promise<unknown> {
  const [bands, paths] = [bandsOpenTo(actor), wishedPaths(actor)];
  if (bands.length < 2 && !paths) return admit(actor);
  return ask({
    title: t("Admission.of", { name: actor.name }),
    confirm: t("Admission.admit"),
    fields: "character/admission-dialog",
    values: { band: bands[0]?.uuid ?? "", practitioner: !!paths },
    context: () => ({ paths, bands: bands.length > 1 && Object.fromEntries(bands.map((one) => [one.uuid, one.name])) }),
    submit: ({ band, practitioner }) => admit(actor, { band: bandAt(band), practitioner }),
  });
}

/** What the GM weighs, and a button for each band that the character could join. */
function questionView(actor: Actor): object {
  const bands = bandsOpenTo(actor).map(({ uuid, name }) => ({ uuid, label: t("Admission.to", { band: name }) }));
  const excess = budgetLines(actor).map(({ key, over }) => over && `${storedText(`Creation.Budget.${key}`)} +${over}`);
  return {
    paths: wishedPaths(actor),
    excess: setting("showBudget") && listWords(excess),
    bands: bands.length ? bands : [{ uuid: "", label: t("Admission.toNewBand") }],
  };
}

function admissionView({ uuid, name }: AdmissionCardModel): object {
  const actor = findActor(uuid);
  if (!(actor?.system instanceof ChosenModel)) return { name, status: t("Admission.gone") };
  const [{ inPlay }, band] = [actor.system, bandOf(actor)?.name];
  const admitted = band ? t("Admission.inBand", { band }) : t("Admission.inPlay");
  return {
    name: actor.name,
    img: actor.img,
    inPlay,
    status: inPlay ? admitted : t("Admission.waits"),
    question: game.user.isGM && !inPlay && questionView(actor),
  };
}

export function registerAdmissionCard(): void {
  registerCard(AdmissionCardModel, {
    template: "character/admission-card",
    context: admissionView,
    line: ({ name }) => `${name} · ${t("Admission.finished")}`,
    follows: ({ uuid }) => [uuid, ...everyBand().map((band) => band.uuid ?? "")],
    actions: {
      openChosen: ({ uuid }) => showSheet(actorAt(uuid)),
      admit({ uuid }, { band, practitioner }) {
        const actor = actorAt(uuid);
        // Bands may have been formed since the card was drawn.
        if (!band && bandsOpenTo(actor).length > 1) return admitAsking(actor);
        return admit(actor, { band: bandAt(band), practitioner: practitioner === "true" });
      },
    },
  });
}
