import { ownViewOf } from "../../data/actor/appearance";
import type { Design } from "../../data/item/find-designs";
import { t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { findActor, isCharacter } from "../../host/system";
import { give } from "../../services/band/moving";
import { adjustProgress } from "../../services/crafting/amendments";
import { chooseCrafter } from "../../services/crafting/crafter-and-helpers";
import { artifactAt } from "../../services/crafting/editing";
import { addFeature, featuresOnOffer } from "../../services/crafting/features";
import { workForWeeks } from "../../services/crafting/work";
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

export const pickCrafter = (uuid: string | null): Promise<boolean> =>
  pickActor(
    t("Craft.chooseCrafter"),
    game.actors.filter((actor) => isCharacter(actor) && actor.isOwner),
    (actor) => chooseCrafter(artifactAt(uuid), actor),
  );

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
