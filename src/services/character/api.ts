import { importActor } from "../import/import-actor";
import { addEntry } from "./entries";
import { allowPurchase, declinePurchase, recordExperience, removeExperience } from "./experience";

export const characterApi = {
  addEntry,
  recordExperience,
  removeExperience,
  allowPurchase,
  declinePurchase,
  importActor,
};
