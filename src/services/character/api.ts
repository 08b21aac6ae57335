import { importActor } from "../import/import-actor";
import { addEntry } from "./entries";
import { recordExperience, removeExperience } from "./experience";

export const characterApi = { addEntry, recordExperience, removeExperience, importActor };
