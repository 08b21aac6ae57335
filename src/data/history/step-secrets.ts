// Every client receives the history, so a step is stored with only what the players' cards show. The dice and figures
// that those hide are sealed beside it, and a GM's client puts them back as it reads the step.
import { open } from "../../host/secrets";
import { findActor } from "../../host/system";
import { publicMoments, shownDeed } from "../../rules/battle/concealing";
import type { Deed } from "../../rules/battle/deeds";
import {
  concealStrike,
  restoredStrike,
  type PlayersSight,
  type WithheldFigures,
} from "../../rules/exchange/concealing";
import type { Strikes } from "../../rules/exchange/strike";
import { blowResult, raisedResult } from "../../rules/passion/blows";
import { matches } from "../../rules/plain-data";
import { anyPlayerSeesFiguresOf, anyPlayerSeesResult } from "../actor/figures";

/** The parts of a step that may hold secrets. A round's `details` are in `data/message/round-record.ts`. */
interface StepWithFigures {
  strikes?: Strikes;
  details?: object;
  /** Set as it is stored, and on a client that cannot open it. */
  sealed?: string;
}

interface StepSecrets {
  strikes: Record<string, WithheldFigures>;
  details: object;
}

/** What a round keeps only so that it can be played again. No card shows it. */
const REPLAY_DETAILS = ["opening", "dice", "tested"];

/** `strikes` and `deeds` are all those of the card, by which the moments of a round are told apart. */
function playersSight(strikes: Strikes, deeds: Deed[]): PlayersSight {
  return {
    seesFigures: anyPlayerSeesFiguresOf,
    seesResult: anyPlayerSeesResult,
    momentOf: publicMoments(strikes, deeds, anyPlayerSeesResult),
    raised(strike, role) {
      const { uuid, roll } = strike[role];
      const actor = findActor(uuid);
      const isOffered = actor?.hasPlayerOwner && actor.items.some(({ type }) => type === "passion");
      const result = isOffered && roll && anyPlayerSeesResult(roll) ? raisedResult(strike, role) : null;
      return result && !matches(result, blowResult(strike)) ? result : null;
    },
  };
}

function splitStrikes(strikes: Strikes, sight: PlayersSight): [shown: Strikes, withheld: StepSecrets["strikes"]] {
  const parts = Object.entries(strikes).map(([id, strike]) => ({ id, strike, ...concealStrike(strike, sight) }));
  return [
    Object.fromEntries(parts.map(({ id, strike, shown }) => [id, shown ?? strike])),
    Object.fromEntries(parts.flatMap(({ id, withheld }) => (withheld ? [[id, withheld]] : []))),
  ];
}

/** The strikes as the players may have them, for a card's own data. */
export const shownStrikes = (strikes: Strikes): Strikes => splitStrikes(strikes, playersSight(strikes, []))[0];

function splitDetails(details: object, deeds: Deed[], sight: PlayersSight): [shown: object, withheld: object] {
  const shown = deeds.map((deed) => shownDeed(deed, sight, !findActor(deed.who.uuid)?.hasPlayerOwner));
  const entries = Object.entries(details);
  const isSecret = ([key]: [string, unknown]): boolean => REPLAY_DETAILS.includes(key);
  return [
    { ...Object.fromEntries(entries.filter((entry) => !isSecret(entry))), deeds: shown },
    { ...Object.fromEntries(entries.filter(isSecret)), ...(!matches(deeds, shown) && { deeds }) },
  ];
}

/** What the players may have of a step, and any secrets that it leaves out. `earlier` are its card's strikes so far. */
export function splitStep<One extends StepWithFigures>(
  step: One,
  earlier: Strikes,
): { shown: One; secrets?: StepSecrets } {
  const { deeds }: { deeds?: Deed[] } = Object(step.details);
  if (step.sealed || !(step.strikes || deeds)) return { shown: step };
  const sight = playersSight({ ...earlier, ...step.strikes }, deeds ?? []);
  const [strikes, figures] = splitStrikes(step.strikes ?? {}, sight);
  const [details, record] = deeds ? splitDetails(step.details!, deeds, sight) : [step.details, {}];
  if (!Object.keys({ ...figures, ...record }).length) return { shown: step };
  return {
    shown: { ...step, strikes: step.strikes && strikes, details },
    secrets: { strikes: figures, details: record },
  };
}

/** The whole step if this client has the key, and otherwise the step as it is stored. */
export function openedStep<One extends StepWithFigures>(stored: One): One {
  const secrets = game.user?.isGM && stored.sealed ? open<StepSecrets>(stored.sealed) : undefined;
  if (!secrets) return stored;
  const step = { ...stored, ...(stored.details && { details: { ...stored.details, ...secrets.details } }) };
  const restored = Object.entries(secrets.strikes).map(([id, own]) => [id, restoredStrike(stored.strikes![id]!, own)]);
  if (stored.strikes) step.strikes = { ...stored.strikes, ...Object.fromEntries(restored) };
  delete step.sealed;
  return step;
}
