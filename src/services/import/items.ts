import { traitKey } from "../../rules/rolls/modifiers";
import { looseName, type FileField } from "./parse-file";
import { pictureOf } from "./pictures";
import { leftovers, line, type Report } from "./report";
import { isHtml, withoutMarkup } from "./value-text";

/** An Item of the old actor. */
export interface OldItem {
  type: string;
  name: string;
  picture: { img?: string };
  system: FileField;
}

export interface NewItem {
  type: "skill" | "gift" | "fault" | "weapon" | "armour" | "gear";
  name: string;
  img?: string;
  system: {
    description: string;
    level?: number;
    modifier?: number;
    rating?: number;
    quantity?: number;
    skill?: string;
  };
}

/** Text that was typed into a plain box keeps its line breaks. */
export function htmlOf(field: FileField): string {
  const text = field.text();
  if (!isHtml(text)) return text.replaceAll("<", "&lt;").replaceAll("\n", "<br>");
  // An editor that was opened and left blank stores an empty paragraph.
  return withoutMarkup(text) || /<(img|video|audio)\b/i.test(text) ? text : "";
}

export const readItem = (item: FileField): OldItem => ({
  type: looseName(item.get("type").text()),
  name: item.get("name").name() || item.path,
  picture: pictureOf(item.get("img")),
  // Foundry called it `data` before generation 10.
  system: item.get("system", "data"),
});

function mapItem({ type, name, picture, system }: OldItem, skills: Set<string>, report: Report): NewItem[] {
  if (!["skill", "gift", "fault", "equipment"].includes(type)) {
    report.noted.push(line("oldItem", { name, type }));
    return [];
  }
  const description = htmlOf(system.get("description", "notes"));
  const make = (kind: NewItem["type"], stats = {}): NewItem[] => {
    report.mapped.push(line(`${kind}Item`, { name, ...stats }));
    return [{ type: kind, name, ...picture, system: { description, ...stats } }];
  };
  if (type === "skill") return make(type, { level: system.get("level").number() });
  if (type === "gift" || type === "fault") return make(type);

  const [modifier, rating] = [system.get("odf").number(), system.get("ddf").number()];
  // The old system starts every quantity at 0, and few change it.
  const quantity = system.get("quantity").number(0, 1e9) || 1;
  const skill = skills.has(traitKey(name)) ? name : "";
  const arms = [
    ...(modifier ? make("weapon", { modifier, quantity, skill }) : []),
    ...(rating ? make("armour", { rating: Math.max(0, rating) }) : []),
  ];
  // The old system stores neither a weapon's range nor its skill.
  if (modifier) report.noted.push(line(skill ? "checkRange" : "checkRangeAndSkill", { name }));
  if (rating < 0) report.noted.push(line("leftover", { name: `${name}, ddf`, value: rating }));
  if (rating && !modifier && quantity > 1) report.noted.push(line("leftover", { name, value: `× ${quantity}` }));
  return arms.length ? arms : make("gear", { quantity });
}

export function mapItems(items: OldItem[], report: Report): NewItem[] {
  const skills = new Set(items.filter(({ type }) => type === "skill").map(({ name }) => traitKey(name)));
  return items.flatMap((item) => {
    const made = item.type === "attributeset" ? [] : mapItem(item, skills, report);
    report.noted = report.noted.concat(leftovers(item.system, item.name));
    return made;
  });
}
