// Where secrets are stored. A secret is found by the look of its text, however deep in a place it lies.
import { SYSTEM_ID } from "../../host/system";

export interface SecretPlace {
  stored: unknown;
  save(rewritten: unknown): Promise<unknown>;
}

function placeOn(document: { _source: object; update(changes: object): Promise<unknown> }, path: string): SecretPlace {
  return {
    stored: foundry.utils.getProperty(document._source, path),
    save: (rewritten) => document.update({ [path]: rewritten }),
  };
}

/** A feature that stores what `seal` gives adds a row here. */
const PLACES: Record<string, () => SecretPlace[]> = {
  declarations: () =>
    game.combats.contents.flatMap(({ combatants }) => combatants.map((one) => placeOn(one, `flags.${SYSTEM_ID}`))),
};

export const secretPlaces = (): SecretPlace[] => Object.values(PLACES).flatMap((places) => places());
