// The archetypes that guided creation offers, and the question that protects what the player has entered.
import { attributesOf } from "../../data/actor/traits";
import { plainText } from "../../host/html";
import { ladderWord, listWords, t } from "../../host/i18n";
import { valueAt } from "../../rules/plain-data";
import {
  archetypeChoice,
  broughtBy,
  everyArchetype,
  fillFromArchetype,
  storedValue,
  type ArchetypeChoice,
} from "../../services/character/archetypes";
import { sortOf } from "../../services/character/creation";
import { chosenOf } from "../../services/character/ledger";
import { ask } from "../shared/form-dialog";

export interface ArchetypeView {
  id: string | null;
  name: string;
  img: string | null | undefined;
  about: string;
  /** Its first weapon and its abilities. */
  brings: string;
  isChosen: boolean;
}

export async function archetypeViews(actor: Actor): Promise<ArchetypeView[]> {
  return (await everyArchetype()).map(({ id, name, img, system, itemTypes }) => ({
    id,
    name,
    img,
    about: plainText(system.notes),
    brings: listWords([...itemTypes.weapon.slice(0, 1), ...itemTypes.ability].map((item) => item.name)),
    isChosen: id === chosenOf(actor).archetype.id,
  }));
}

function entryWords(item: Item): string {
  const level = valueAt(item._source, "system.level");
  const detail = item.type === "passion" ? item.system.rowDetail : typeof level === "number" && ladderWord(level);
  return detail ? `${item.name} (${detail})` : item.name;
}

/** What the player would have to give up to get the archetype as it is written. Their origin always stays. */
function ownEntries(
  actor: Actor,
  { archetype, ownFields, ownItems }: ArchetypeChoice,
): { key: string; label: string }[] {
  const attributes = attributesOf(actor).flatMap(({ name, base, path }) => {
    const key = path?.replace(/^system\./, "") ?? "";
    const isAtOdds = ownFields.includes(key) && storedValue(archetype, key) !== base;
    return isAtOdds ? { key, label: `${name} (${ladderWord(base)})` } : [];
  });
  return [...attributes, ...ownItems.map((item) => ({ key: item.id ?? "", label: entryWords(item) }))];
}

export async function chooseArchetype(actor: Actor, id: string): Promise<unknown> {
  const choice = await archetypeChoice(actor, id);
  const { archetype, ownItems } = choice;
  const entries = ownEntries(actor, choice);
  if (!entries.length) return fillFromArchetype(actor, id);
  type Ticks = Record<number, boolean>;
  const givenUp = (keep: Ticks): string[] => entries.flatMap(({ key }, index) => (keep[index] ? [] : key));
  return ask<{ keep: Ticks }>({
    title: archetype.name,
    confirm: t("Archetype.fill"),
    fields: "character/archetype-dialog",
    width: 460,
    values: { keep: { ...entries.map(() => true) } },
    context({ keep }) {
      const kept = ownItems.filter((item) => !givenUp(keep).includes(item.id ?? ""));
      const barred = broughtBy(actor, archetype, kept).filter(({ item, whyNot }) => whyNot && sortOf(item) !== "path");
      return {
        entries: entries.map(({ label }, index) => ({ label, on: keep[index] })),
        leftOut: listWords(barred.map(({ item }) => item.name)),
        whyNot: barred[0]?.whyNot,
      };
    },
    submit: ({ keep }) => fillFromArchetype(actor, id, givenUp(keep)),
  });
}
