// After a search succeeds, the GM names the component. It goes to the band's hoard, where any crafter can reach it.
import { isKeptByGM } from "../../data/history/card-state";
import { ComponentModel } from "../../data/item/component";
import { modelOf } from "../../data/item/model-of";
import { DowntimeCardModel, type DowntimeLine } from "../../data/message/downtime";
import { refuse, requireGM } from "../../host/refusal";
import { findActor } from "../../host/system";
import { effectOn } from "../../rules/history/effects";
import { againstDifficulty } from "../../rules/rolls/contests";
import { rollResult } from "../../rules/rolls/rolls";
import { requireBand } from "../band/band";
import { markOnCard } from "../exchange/card";
import { defineStep, stepWords } from "../history/steps";

export const hasFound = ({ search }: DowntimeLine): boolean =>
  !!search && againstDifficulty({ result: rollResult(search.roll), difficulty: search.difficulty }).success;

interface Find {
  cardId: string;
  /** The id of the seeker, which is the key of their line. */
  seeker: string;
  name: string;
  img?: string;
  system?: object;
}

/** A player could post a message of this type too, and what it claims is not to be acted on. */
function stretchAt(id: string | null): DowntimeCardModel {
  const card = game.messages.get(id ?? "");
  return card?.system instanceof DowntimeCardModel && isKeptByGM(card) ? card.system : refuse("notADowntimeCard");
}

const requestFind = defineStep<Find>("nameFind", {
  subject: ({ cardId, seeker }) => `${cardId} find ${seeker}`,
  decide({ cardId, seeker, name, img, system }, { id }) {
    const card = stretchAt(cardId);
    const line = card.lines[seeker] ?? refuse("notOnCard");
    if (card.isUndone) refuse("timeUndone");
    if (!hasFound(line)) refuse("foundNothing", { name: line.who.name });
    if (line.search?.found) refuse("findNamed", { name: line.search.found });
    const band = requireBand(findActor(card.band.uuid));
    return {
      summary: stepWords("nameFind", { name: line.who.name, item: name }),
      actors: [line.who.uuid],
      reads: [markOnCard(cardId, "searches")],
      effects: [
        effectOn("made", `${band.uuid}.Item.${id}`, "", { name, ...(img && { img }), type: "component", system }),
        effectOn("field", card.parent.uuid, `system.lines.${seeker}.search.found`, name),
      ],
    };
  },
});

function described(component: Item | string): Pick<Find, "name" | "img" | "system"> {
  if (typeof component === "string") return { name: component.trim() || refuse("findNeedsName") };
  const model = modelOf(component, ComponentModel) ?? refuse("notAComponent");
  return { name: component.name, img: component.img ?? "", system: model.toObject() };
}

/** GM only. Says what a seeker found: a copy of a component Item, or a new one of this name. */
export async function nameFind(card: ChatMessage, seeker: Actor | string, component: Item | string): Promise<void> {
  requireGM();
  const cardId = stretchAt(card instanceof ChatMessage ? card.id : null).parent.id ?? "";
  await requestFind({ cardId, seeker: seeker instanceof Actor ? (seeker.id ?? "") : seeker, ...described(component) });
}
