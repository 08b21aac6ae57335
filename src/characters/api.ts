import { importActor } from "./import-actor";

export const characterApi = { importActor };
