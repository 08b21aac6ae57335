// The band's part of `game.system.api`.
import { formBand } from "./band";

export const bandApi = { formBand };
