import { carriedUpdate } from "../moves/carried-conditions";
import type { Migration } from "./migration";

/** Gives an Item of format 2 its copies of the Condition Items that it names. */
export const carryConditions: NonNullable<Migration["Item"]> = ({ system }) => carriedUpdate(system);
