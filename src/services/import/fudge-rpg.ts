// Turns an export of the fudge-rpg system into the data for a Chosen. It reads and writes no document.
import { DEFAULT_TRACK, type WoundTrack } from "../../rules/health/wounds";
import { mapAttributes, type Attributes } from "./attributes";
import { htmlOf, mapItems, readItem, type NewItem, type OldItem } from "./items";
import { FileField, ImportProblem, looseName, parseFile } from "./parse-file";
import { importedToken, pictureOf, type NewToken } from "./pictures";
import { leftovers, line, type Report } from "./report";
import { inWords } from "./value-text";
import { mapWounds, type Wounds } from "./wounds";

/** Its HTML is not yet cleaned. */
export interface Imported {
  name: string;
  img?: string;
  prototypeToken: NewToken;
  system: Attributes & Wounds & { notes: string };
  experience: number;
  items: NewItem[];
  report: Report;
}

interface ImportWorld {
  track?: WoundTrack;
  extraAttributes?: string[];
}

/** The system that the file says it is from, in any of the places where Foundry has put that. */
function namedSystem(actor: FileField): string {
  const stats = actor.get("_stats");
  const source = stats.get("exportSource").get("systemId").text();
  return source || stats.get("systemId").text() || actor.get("flags").get("exportSource").get("system").text();
}

/** Many systems call an actor `character`, so a file that names none is known by what it holds. */
function looksLikeFudge(system: FileField, items: OldItem[]): boolean {
  const has = (field: FileField, keys: string[]): boolean =>
    field.isObject && !new FileField(field.value).get(...keys).isEmpty;
  // Other systems have FP and EP too, so what only they have counts against it.
  if (has(system, ["hp"]) && !items.some((item) => item.type === "attributeset")) return false;
  const marks = ["fp", "ep", "odf", "ddf", "muscleweapon", "scratch"];
  return (
    [system, new FileField(system.value).get("wounds")].some((field) => has(field, marks)) ||
    items.some((item) => item.type === "attributeset" || has(item.system, marks)) ||
    (system.rest().every(([key]) => key === "notes" || key === "wounds") &&
      items.every(({ type }) => ["skill", "gift", "fault", "equipment"].includes(type)))
  );
}

/** Throws an ImportProblem that names the cause. */
export function readFudgeActor(file: string, world: ImportWorld = {}): Imported {
  const actor = new FileField(parseFile(file));
  if (!actor.isObject) throw new ImportProblem("notActor");
  const source = looseName(namedSystem(actor));
  if (source === "clan-crowe") throw new ImportProblem("ourOwn");
  if (source && source !== "fudge-rpg") throw new ImportProblem("otherSystem", { system: source });
  const type = actor.get("type");
  if (type.isEmpty && actor.get("items", "system", "data").isEmpty) throw new ImportProblem("notActor");
  if (!["character", "major", ""].includes(looseName(type.text()))) type.refuse("otherType");
  const old = actor.get("items").list().map(readItem);
  const system = actor.get("system", "data");
  if (!source && !looksLikeFudge(system, old)) throw new ImportProblem("notFudge");

  const report: Report = { mapped: [], noted: [] };
  const sets = old.filter((item) => item.type === "attributeset").map((item) => item.system);
  const attributes = mapAttributes(sets, world.extraAttributes ?? [], report);
  const wounds = mapWounds(system.get("wounds"), world.track ?? DEFAULT_TRACK, report);
  const items = mapItems(old, report);
  const notes = htmlOf(system.get("notes"));
  const [experience = 0, fudgePoints] = ["ep", "fp"].map((key) => system.get(key).number(-1e9, 1e9));
  if (experience) report.mapped.push(line("experience", { count: experience }));
  if (fudgePoints) report.noted.push(line("fudgePoints", { count: fudgePoints }));
  for (const effect of actor.get("effects").list()) {
    report.noted.push(line("oldEffect", { name: effect.get("name", "label").text() }));
  }
  // Every character has this record of five-point creation, with five points unspent until it is used.
  const fivePoint = inWords(system.get("fivepoint").value);
  if (fivePoint && fivePoint !== "unspent 5") report.noted.push(line("fivePoint", { value: fivePoint }));
  report.noted = report.noted.concat(leftovers(system));
  return {
    name: actor.get("name").name(),
    ...pictureOf(actor.get("img")),
    prototypeToken: importedToken(actor.get("prototypeToken", "token")),
    system: { ...attributes, ...wounds, notes },
    experience,
    items,
    report,
  };
}
