import { importActor } from "../import/import-actor";

export const characterApi = { importActor };
