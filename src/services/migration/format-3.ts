import { storeAskedPurchases } from "./ask-cards";
import { carryConditions } from "./carried-conditions";
import type { Migration } from "./migration";

export const FORMAT_3: Migration = { format: 3, Actor: storeAskedPurchases, Item: carryConditions };
