import { integer, text } from "../fields";
import { formatSchema } from "../format";

/** What every crafting card says of its artifact. */
export const aboutSchema = () => ({ ...formatSchema(), uuid: text(), name: text(), img: text(), rating: integer() });
