import { integer } from "./fields";

/** The version of the stored data's shape. Raise it with each migration. */
export const DATA_FORMAT = 3;

/** Each document says which format it is in, so an export or an interrupted migration can be picked up later. */
export const formatSchema = () => ({ format: integer(DATA_FORMAT) });
