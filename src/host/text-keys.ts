// The keys of our text, taken from the language files, so that a key that does not exist fails the type check.
import type archetypes from "../../lang/en/archetypes.json";
import type character from "../../lang/en/character.json";
import type chronicle from "../../lang/en/chronicle.json";
import type band from "../../lang/en/band.json";
import type battle from "../../lang/en/battle.json";
import type crafting from "../../lang/en/crafting.json";
import type declarations from "../../lang/en/declarations.json";
import type downtime from "../../lang/en/downtime.json";
import type encounters from "../../lang/en/encounters.json";
import type exchange from "../../lang/en/exchange.json";
import type health from "../../lang/en/health.json";
import type history from "../../lang/en/history.json";
import type importing from "../../lang/en/import.json";
import type item from "../../lang/en/item.json";
import type map from "../../lang/en/map.json";
import type modules from "../../lang/en/modules.json";
import type moves from "../../lang/en/moves.json";
import type onboarding from "../../lang/en/onboarding.json";
import type planner from "../../lang/en/planner.json";
import type passion from "../../lang/en/passion.json";
import type quick from "../../lang/en/quick.json";
import type refresh from "../../lang/en/refresh.json";
import type rolls from "../../lang/en/rolls.json";
import type secrets from "../../lang/en/secrets.json";
import type shared from "../../lang/en/shared.json";
import type statBlocks from "../../lang/en/stat-blocks.json";
import type story from "../../lang/en/story.json";
import type telling from "../../lang/en/telling.json";
import type workshop from "../../lang/en/workshop.json";

type LanguageFile =
  | typeof archetypes
  | typeof character
  | typeof chronicle
  | typeof band
  | typeof battle
  | typeof crafting
  | typeof declarations
  | typeof downtime
  | typeof encounters
  | typeof exchange
  | typeof health
  | typeof history
  | typeof importing
  | typeof item
  | typeof map
  | typeof modules
  | typeof moves
  | typeof onboarding
  | typeof planner
  | typeof passion
  | typeof quick
  | typeof refresh
  | typeof rolls
  | typeof secrets
  | typeof shared
  | typeof statBlocks
  | typeof story
  | typeof telling
  | typeof workshop;

type Paths<Texts> = Texts extends string
  ? never
  : { [Key in keyof Texts & string]: Texts[Key] extends string ? Key : `${Key}.${Paths<Texts[Key]>}` }[keyof Texts &
      string];

/** The path of a text under `CROWE`. */
export type TextKey = Paths<LanguageFile["CROWE"]>;

/** The rest of each key that starts with `Group`. */
export type KeysIn<Group extends string, Key = TextKey> = Key extends `${Group}.${infer Rest}` ? Rest : never;
