// The compendiums' names, for reading stat blocks with no world.
import { LADDER_WORDS } from "../../../src/rules/character/entry-text";
import { PASSION_RATINGS } from "../../../src/rules/character/character";
import { SHIPPED } from "../../../src/rules/conditions/condition";
import { ATTRIBUTES } from "../../../src/rules/rolls/ladder";
import { Lexicon } from "../../../src/rules/stat-blocks/block";
import { blockFigures } from "../../../src/rules/stat-blocks/figures";
import { readBlocks } from "../../../src/rules/stat-blocks/read";
import { loadPackDocuments } from "../../../tools/build/pack-sources.mjs";

const named = (id) => ({ id, name: id[0].toUpperCase() + id.slice(1) });
const PACKS = ["skills", "abilities", "arms", "components"];

export const lexicon = new Lexicon({
  attributes: ATTRIBUTES.map(named),
  conditions: Object.keys(SHIPPED).map(named),
  ladder: LADDER_WORDS,
  passionRatings: new Map(PASSION_RATINGS.map((word, index) => [word, index - 3])),
  items: loadPackDocuments()
    .filter(({ pack, type }) => PACKS.includes(pack) && type === "Item")
    .map(({ uuid, document: { type, name, system = {} } }) => ({
      type,
      name,
      source: uuid,
      description: [],
      figures: blockFigures(name, system),
    })),
});

export const read = (text) => readBlocks(text, lexicon);
