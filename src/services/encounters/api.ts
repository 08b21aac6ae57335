import { balanceEncounter, forecastEncounter } from "./aim";
import { placeEncounter, startEncounter } from "./start";

export const encounterApi = { balanceEncounter, forecastEncounter, placeEncounter, startEncounter };
