import { listWords } from "../../host/i18n";
import { sum, tabulate } from "../../rules/numbers";
import { ATTRIBUTES, FAIR, type Attribute } from "../../rules/rolls/ladder";
import { traitKey } from "../../rules/rolls/modifiers";
import { looseName, type FileField } from "./parse-file";
import { line, type Report } from "./report";

export interface Attributes {
  attributes: Record<Attribute, number>;
  extraAttributes: Record<string, number>;
}

/** `sets` holds the system data of each attribute set, and `extraNames` this world's further attributes. */
export function mapAttributes(sets: FileField[], extraNames: string[], report: Report): Attributes {
  const old = sets
    .flatMap((set) => set.get("attributes").list())
    .map((entry) => ({ name: entry.get("name").name(), level: entry.get("level").number() }));
  const named = (name: string): typeof old => old.filter((one) => looseName(one.name) === looseName(name)).slice(0, 1);
  const firstOf = (...names: string[]): string[] => names.filter((name) => named(name).length).slice(0, 1);
  const standIns = {
    body: [sets[0]?.get("muscleweapon").text() || "strength", sets[0]?.get("damagecap").text() || "health"],
    instinct: firstOf("agility", "dexterity"),
    will: firstOf("willpower", "resolve"),
    intelligence: ["reasoning"],
  };
  const carried = new Set<object>();

  const levelOf = (name: string, others: string[] = []): number => {
    const sources = named(name).length ? named(name) : [...new Set(others.flatMap(named))];
    const level = sources.length ? Math.ceil(sum(sources.map((one) => one.level)) / sources.length) || FAIR : FAIR;
    // A mean keeps neither level, so those still go into the notes.
    if (sources.length === 1) carried.add(sources[0]!);
    const from = listWords(sources.map((one) => one.name));
    report.mapped.push(line(from ? "attribute" : "noAttribute", { trait: name, level, from }));
    return level;
  };

  const attributes = tabulate(ATTRIBUTES, (key) => levelOf(key, standIns[key]));
  const extraAttributes = Object.fromEntries(extraNames.map((name) => [traitKey(name), levelOf(name)]));
  for (const one of old) if (!carried.has(one)) report.noted.push(line("oldAttribute", one));
  return { attributes, extraAttributes };
}
