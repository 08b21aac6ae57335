// After a search succeeds, the GM names the component. It goes to the band's hoard, where any crafter can reach it.
import { ComponentModel } from "../../data/item/component";
import { modelOf } from "../../data/item/model-of";
import type { DowntimeLine } from "../../data/message/downtime";
import { defineCommand } from "../../host/commands/requests";
import { refuse, requireGM } from "../../host/refusal";
import { findActor } from "../../host/system";
import { againstDifficulty } from "../../rules/rolls/contests";
import { rollResult } from "../../rules/rolls/rolls";
import { requireBand } from "../band/band";
import { effectsIn, findStretch, requireStretch, stepsOf, stretchAt } from "./card";
import { effectWrites } from "./effects";
import type { Effect } from "./effects";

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

const requestFind = defineCommand<Find, Find>("nameFind", {
  subject: ({ cardId, seeker }) => `${cardId} find ${seeker}`,
  prepare: (find) => find,
  authorise: (_find, user) => requireGM(user),
  commit({ cardId, seeker, name, img, system }, { id }) {
    const card = stretchAt(cardId);
    const line = card.lines[seeker] ?? refuse("notOnCard");
    if (card.state !== "passed") refuse("timeUndone");
    if (!hasFound(line)) refuse("foundNothing", { name: line.who.name });
    if (line.search?.found) refuse("findNamed", { name: line.search.found });
    const target = requireBand(findActor(card.band.uuid)).uuid ?? "";
    const data = { _id: id, name, ...(img && { img }), type: "component" as const, system: { ...system, foundBy: id } };
    const effects: Effect[] = [...effectsIn(line), { kind: "find", target, name, foundBy: id, data }];
    const named = { ...line, search: { ...line.search, found: name, step: id }, effects: JSON.stringify(effects) };
    const changes: object = { [`system.lines.${seeker}`]: named };
    return [() => card.parent.update(changes)];
  },
  isCommitted: ({ cardId, seeker }, { id }) => findStretch(cardId)?.lines[seeker]?.search?.step === id,
  followUp({ cardId, seeker }) {
    const card = stretchAt(cardId);
    const finds = effectsIn(card.lines[seeker]!).filter(({ kind }) => kind === "find");
    return effectWrites(finds, stepsOf(card));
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
  const cardId = requireStretch(card).parent.id ?? "";
  await requestFind({ cardId, seeker: seeker instanceof Actor ? (seeker.id ?? "") : seeker, ...described(component) });
}
