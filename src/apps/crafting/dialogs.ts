import { ownViewOf } from "../../data/actor/appearance";
import type { Design } from "../../data/item/find-designs";
import { t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { bearerOf, findActor, isCharacter } from "../../host/system";
import { give } from "../../services/band/moving";
import { adjustProgress } from "../../services/crafting/amendments";
import { startProject } from "../../services/crafting/choose-source";
import { chooseCrafter } from "../../services/crafting/crafter-and-helpers";
import { artifactAt } from "../../services/crafting/editing";
import { addFeature, featuresOnOffer } from "../../services/crafting/features";
import { offeredBy } from "../../services/crafting/sources";
import { workForWeeks } from "../../services/crafting/work";
import { showSheet } from "../shared/detached";
import { ask } from "../shared/form-dialog";

export async function pickFeature(design: Design, type: "benefit" | "drawback"): Promise<void> {
  const offered = await featuresOnOffer(type);
  const features = offered.map(({ parent, kind }, index) => ({
    name: parent.name,
    img: parent.img,
    kind,
    index: String(index),
  }));
  await ask({
    title: t(`Craft.Add.${type}`),
    confirm: t("Craft.add"),
    fields: "crafting/dialogs/feature",
    width: 440,
    values: { chosen: "0" },
    context: () => ({ features }),
    submit: ({ chosen }) => addFeature(design, offered[Number(chosen)] ?? refuse("notAFeature")),
  });
}

function pickActor(title: string, actors: Actor[], submit: (actor: Actor) => unknown): Promise<boolean> {
  if (!actors.length) refuse("noRecipient");
  const choices = actors.map((actor) => ({ value: actor.uuid, label: ownViewOf(actor).name }));
  return ask({
    title,
    confirm: title,
    fields: "crafting/dialogs/actor",
    values: { uuid: choices[0]?.value },
    context: () => ({ choices }),
    submit: ({ uuid }) => submit(findActor(uuid) ?? refuse("noRecipient")),
  });
}

const ownCharacters = (): Actor[] => game.actors.filter((actor) => isCharacter(actor) && actor.isOwner);

/** Who this user surely means as the crafter: their own bearer of the Item, their selected token, or their one character. */
function evidentCrafter(item: Item): Actor | undefined {
  const selected = canvas.tokens?.controlled.map(({ actor }) => actor) ?? [];
  const guesses = [[item.pack ? null : bearerOf(item)], selected, [game.user.character], ownCharacters()];
  const usable = (actor: Actor | null | undefined): actor is Actor => !!actor && isCharacter(actor) && actor.isOwner;
  return guesses.map((actors) => actors.filter(usable)).find(({ length }) => length === 1)?.[0];
}

/** Starts a project from plans or an artifact and opens it. It asks for the crafter only if that is in doubt. */
export function startProjectFrom(item: Item): Promise<unknown> {
  const start = async (crafter: Actor): Promise<unknown> =>
    showSheet(await startProject(crafter, offeredBy(item) ?? refuse("notASource")));
  const crafter = evidentCrafter(item);
  if (crafter) return start(crafter);
  if (!ownCharacters().length) refuse("needsOwnCrafter");
  return pickActor(t("Craft.chooseCrafter"), ownCharacters(), start);
}

export const pickCrafter = (uuid: string | null): Promise<boolean> =>
  pickActor(t("Craft.chooseCrafter"), ownCharacters(), (actor) => chooseCrafter(artifactAt(uuid), actor));

export const pickRecipient = (item: Item): Promise<boolean> =>
  pickActor(
    t("Craft.give"),
    game.actors.filter((actor) => actor !== item.actor && (actor.visible || actor.hasPlayerOwner)),
    (actor) => give(item, actor),
  );

export const askWeeks = (uuid: string | null, warning: string): Promise<boolean> =>
  ask({
    title: t("Craft.downtime"),
    confirm: t("Craft.work"),
    fields: "crafting/dialogs/weeks",
    values: { weeks: 12 },
    context: () => ({ warning }),
    submit: ({ weeks }) => workForWeeks(artifactAt(uuid), weeks),
  });

export const askAdjustment = (uuid?: string): Promise<boolean> =>
  ask({
    title: t("Craft.adjust"),
    confirm: t("Craft.adjust"),
    fields: "crafting/dialogs/adjust",
    values: { gain: 1, note: "" },
    submit: ({ gain, note }) => adjustProgress(artifactAt(uuid), gain, note),
  });
