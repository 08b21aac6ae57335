import { extraAttributeNames } from "../../data/actor/traits";
import { setting } from "../../data/settings";
import { ladderWord, signed, t } from "../../host/i18n";
import { notify, Refusal, refuse } from "../../host/refusal";
import { render } from "../../host/system";
import { DEFAULT_TRACK, WOUNDS } from "../../rules/health/wounds";
import { tabulate } from "../../rules/numbers";
import { ATTRIBUTES } from "../../rules/rolls/ladder";
import { showWounds } from "../health/upkeep";
import { readFudgeActor, type Imported } from "./fudge-rpg";
import { ImportProblem, requireSize } from "./parse-file";
import type { Line } from "./report";

export interface ImportResult {
  actor: Actor;
  /** An actor of this name was in the world already, and is untouched. */
  isNamesake: boolean;
  mapped: string[];
  noted: string[];
}

export const mayImport = (): boolean => game.user.can("ACTOR_CREATE");

function wordedLine({ code, details }: Line): string {
  const { level, modifier, rating } = details;
  const attribute = ATTRIBUTES.find((key) => key === details.trait);
  const wound = WOUNDS.find((key) => key === details.wound);
  return t(`Import.Line.${code}`, {
    ...details,
    ...(attribute && { trait: t(`Attribute.${attribute}`) }),
    ...(wound && { wound: t(`Outcome.${wound}`) }),
    level: ladderWord(Number(level ?? 0)),
    bonus: signed(Number(modifier ?? rating)),
  });
}

/** Foundry's cleaning keeps frames, which can run scripts, and controls, which would join the sheet's form. */
function clean(html: string): string {
  const parsed = document.createElement("template");
  parsed.innerHTML = foundry.utils.cleanHTML(html);
  for (const element of parsed.content.querySelectorAll("iframe, form, input, select, textarea, [data-action]")) {
    element.replaceWith(element.localName === "iframe" ? "" : (element.textContent ?? ""));
  }
  return parsed.innerHTML;
}

function textOfFile(file: File): Promise<string> {
  requireSize(file.size);
  return foundry.utils.readTextFromFile(file).catch(() => Promise.reject(new ImportProblem("unreadable")));
}

async function read(file: string | File): Promise<Imported> {
  const track = { ...DEFAULT_TRACK, boxes: tabulate(WOUNDS, (wound) => setting(`${wound}Boxes`)) };
  try {
    const text = file instanceof Blob ? await textOfFile(file) : file;
    return readFudgeActor(text, { track, extraAttributes: extraAttributeNames() });
  } catch (error) {
    throw error instanceof ImportProblem ? new Refusal(t(`Import.Problem.${error.code}`, error.details)) : error;
  }
}

/** Makes a new Chosen from a fudge-rpg export, in one write. */
export async function importWithReport(file: string | File): Promise<ImportResult> {
  if (!mayImport()) refuse("cannotCreateActors");
  const { system, items, experience, report, ...identity } = await read(file);
  const name = identity.name || t("Import.unnamed");
  const [mapped, noted] = [report.mapped.map(wordedLine), report.noted.map(wordedLine)];
  const isNamesake = game.actors.some((actor) => actor.name === name);
  const actor = await Actor.create({
    ...identity,
    name,
    type: "chosen",
    system: {
      ...system,
      notes: clean(system.notes) + (noted.length ? await render("onboarding/import-notes", { noted }) : ""),
      experience: experience ? { imported: { order: 1, amount: experience, note: t("Import.experience") } } : {},
    },
    items: items.map((item) => ({ ...item, system: { ...item.system, description: clean(item.system.description) } })),
  });
  if (!actor) refuse("importBlocked");
  await showWounds(actor.uuid ?? "");
  return { actor, isNamesake, mapped, noted };
}

/** Imports the text of a fudge-rpg export, or a File. It never changes an actor that exists. */
export async function importActor(file: string | File): Promise<Actor> {
  const { actor, mapped, noted } = await importWithReport(file);
  notify(t("Import.done", { name: actor.name, mapped: mapped.length, noted: noted.length }));
  return actor;
}
