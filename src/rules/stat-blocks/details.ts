// The phrases that stand in brackets after an Item or a move.
import { levelIn, unquoted } from "../character/entry-text";
import { MAX_COUNT, MAX_LEVEL, MAX_MOVE_COST, MAX_REACH } from "../limits";
import { isSwitch, MODIFIER_TARGETS, type ModifierTarget } from "../rolls/modifiers";
import { inRange, reject, type BlockModifier, type BlockMove, type Figures, type Lexicon } from "./block";
import {
  bonusOf,
  COUNT,
  countOf,
  flagPhrase,
  levelText,
  phrase,
  withSign,
  type ReadContext,
  type Phrase,
} from "./phrases";
import { quoted } from "./pieces";

const withoutQuotes = (text: string): string => unquoted(text) ?? text;

/** A name as a detail gives it: in quotation marks, unless it is a few plain words that mean nothing else. */
export const detailName = (name: string, lexicon: Lexicon): string =>
  /^\p{L}+(?:['’ -]\p{L}+)*$/u.test(name) &&
  levelIn(name, lexicon.ladder) === null &&
  !/^(?:their|the|a|defen[sc]e|difficulty)\b/i.test(name)
    ? name
    : quoted(name);

export const conditionName = (id: string, lexicon: Lexicon): string =>
  detailName(lexicon.vocabulary.conditions.find((one) => one.id === id)?.name ?? id, lexicon);

const GIVES = "(?:(?:gives|inflicts|causes|leaves(?: them)?) )?(.+)";
const DAMAGE = `(?:damage|dmg|odf) ${COUNT}|${COUNT} (?:damage|dmg|odf)`;

function asCondition<Key extends string>(key: Key): (name: string, context: ReadContext) => Record<Key, string> | null {
  return (name, { lexicon }) => {
    const id = lexicon.condition(withoutQuotes(name));
    return id ? ({ [key]: id } as Record<Key, string>) : null;
  };
}

const carrying = (on: string, off: string): Phrase<Figures>[] => [
  flagPhrase("natural", "natural"),
  phrase(
    `${off}|stowed`,
    () => ({ equipped: false }),
    ({ equipped }) => !equipped && off,
  ),
  phrase(on, () => ({ equipped: true })),
];

const FORMERLY: Phrase<Figures> = phrase(
  "formerly (.+)",
  (keys) => ({ formerly: withoutQuotes(keys).split(" ") }),
  ({ formerly }) => formerly.length && `formerly ${quoted(formerly.join(" "))}`,
);

const DETAILS: Record<string, Phrase<Figures>[]> = {
  skill: [FORMERLY],
  weapon: [
    phrase(
      "(melee|thrown|ranged)",
      (word) => ({ delivery: word.toLowerCase() }),
      ({ delivery }) => delivery,
    ),
    phrase(
      "(?:skill|with|uses) (.+)",
      (name) => ({ skill: withoutQuotes(name) }),
      ({ skill }, lexicon) => `with ${detailName(skill, lexicon)}`,
    ),
    flagPhrase("throwable", "can be thrown", "throwable"),
    flagPhrase("shield", "shield"),
    ...carrying("in hand", "not in hand"),
    phrase(DAMAGE, (bonus, context) => ({ modifier: bonusOf(bonus, context) })),
    phrase(
      GIVES,
      asCondition("inflicts"),
      ({ inflicts }, lexicon) => inflicts && `gives ${conditionName(inflicts, lexicon)}`,
    ),
    phrase("(.+)", (name, { lexicon }) =>
      lexicon.item(name, ["skill"]) ? { skill: lexicon.item(name, ["skill"])!.name } : null,
    ),
  ],
  armour: [
    ...carrying("worn", "not worn"),
    phrase(`(?:armou?r|ddf) ${COUNT}|${COUNT} (?:armou?r|ddf)`, (rating, context) => ({
      rating: countOf(rating, 0, MAX_LEVEL, context),
    })),
  ],
  ability: [
    phrase(
      "(?:magic )?(granted|supernatural|path)",
      (kind) => ({ kind: kind.toLowerCase() }),
      ({ kind }) => kind,
    ),
    FORMERLY,
  ],
  passion: [
    phrase(
      "for (.+)",
      (tie) => ({ tie: withoutQuotes(tie) }),
      ({ tie }, lexicon) => tie && `for ${detailName(tie, lexicon)}`,
    ),
    FORMERLY,
  ],
  component: [
    phrase(
      `counts as ${COUNT}`,
      (count, context) => ({ countsAs: countOf(count, 1, MAX_COUNT, context) }),
      ({ countsAs }) => `counts as ${countsAs}`,
    ),
  ],
};

export const detailsFor = (type: string): Phrase<Figures>[] => DETAILS[type] ?? [];

const spacedTarget = (target: string): string => target.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

const TARGETS = new Map(MODIFIER_TARGETS.map((target): [string, ModifierTarget] => [spacedTarget(target), target]));
TARGETS.delete("trait");

const USE_WORDS = { always: "", on: " unless unticked", off: " if ticked" };

function modifierIn(text: string, context: ReadContext): BlockModifier | null {
  const use = (["on", "off"] as const).find((one) => text.toLowerCase().endsWith(USE_WORDS[one])) ?? "always";
  const rest = text.slice(0, text.length - USE_WORDS[use].length);
  const { value, name = rest } =
    (/^(?<value>[+-]\d+) (?:to )?(?<name>.+)$/.exec(rest) ?? /^(?<name>.+) (?<value>[+-]\d+)$/.exec(rest))?.groups ??
    {};
  const target = TARGETS.get(name.toLowerCase().replace("armor", "armour").replace("defence", "defense")) ?? "trait";
  if (!value) return isSwitch(target) ? { target, trait: "", value: 1, use } : null;
  return { target, trait: target === "trait" ? withoutQuotes(name) : "", value: bonusOf(value, context), use };
}

const ITEM_ONLY = " with its moves";

export const MODIFIER_PHRASES: Phrase<BlockModifier>[] = [
  phrase(`(.+)${ITEM_ONLY}`, (text, context) => {
    const modifier = modifierIn(text, context);
    return modifier && { ...modifier, itemOnly: true };
  }),
  phrase("(.+)", modifierIn),
];

export function modifierText({ target, trait, value, use, itemOnly }: BlockModifier, lexicon: Lexicon): string {
  const named =
    TARGETS.has(trait.toLowerCase()) || trait.toLowerCase().endsWith(ITEM_ONLY.trim())
      ? quoted(trait)
      : detailName(trait, lexicon);
  const what = target === "trait" ? named : spacedTarget(target);
  return (
    (isSwitch(target) && value === 1 ? what : `${withSign(value)} to ${what}`) +
    USE_WORDS[use] +
    (itemOnly ? ITEM_ONLY : "")
  );
}

/** A move, with the name of the Item that holds it, and the level of the ability that is made if none does. */
export type MoveFields = BlockMove & { holder: string; level: number };

function requireLevelIn(text: string, { lexicon, place }: ReadContext): number {
  return inRange(levelIn(text, lexicon.ladder) ?? reject("unknownLevel", place), -MAX_LEVEL, MAX_LEVEL, place);
}

const AGAINST = String.raw`(?:against|vs\.?|versus|resisted by) `;
const againstTrait = ({ againstTrait: name }: MoveFields, lexicon: Lexicon): string =>
  `against ${detailName(name, lexicon)}`;
const difficulty = (move: MoveFields): string => `difficulty ${levelText(move.difficulty)}`;

/** A move may keep a trait or a difficulty that it is not rolled against. Of these phrases, the last one counts. */
function oppositionText(move: MoveFields, lexicon: Lexicon): string {
  const idle = [
    move.against !== "trait" && move.againstTrait && againstTrait(move, lexicon),
    move.against !== "difficulty" && move.difficulty && difficulty(move),
  ].filter(Boolean);
  const actives = { trait: againstTrait(move, lexicon), difficulty: difficulty(move), nothing: "no roll" };
  const active = actives[move.against as keyof typeof actives] ?? (idle.length ? "against defense" : "");
  return [...idle, active].join(", ");
}

/** As with its opposition, a move may keep numbers that its result does not read. */
function resultText({ does, manoeuvre, levels, condition }: MoveFields, lexicon: Lexicon): string {
  const [damage, heals] = [manoeuvre ? `damage ${withSign(manoeuvre)}` : "damage", `heals ${levels}`];
  const idle = [does !== "damage" && manoeuvre && damage, does !== "heal" && levels !== 1 && heals].filter(Boolean);
  const cure = condition ? `ends ${conditionName(condition, lexicon)}` : "cures";
  const active =
    { damage, heal: heals, cure, words: "narrated" }[does] ?? (condition && !idle.length ? "" : "no damage");
  return [...idle, active].join(", ");
}

/** A move that says this, and not whom it is for, is taken to be for an ally. */
export const soundsFriendly = ({ does, against }: Partial<BlockMove>): boolean =>
  does === "heal" || does === "cure" || against === "nothing";

const aimed = (aim: string, source: string, text: string): Phrase<MoveFields> =>
  phrase(
    source,
    () => ({ aim }),
    (move) => move.aim === aim && text,
  );

const usedPer = (per: string): Phrase<MoveFields> =>
  phrase(
    `${COUNT}(?: uses?| times|x)?(?: a | per | each | ?/ ?)${per === "fight" ? "(?:fight|battle|scene|combat)" : per}`,
    (count, context) => ({ uses: countOf(count, 0, MAX_LEVEL, context), per }),
    (move) =>
      move.per === per && (move.uses > 0 || per !== "fight") && `${move.uses === 1 ? "once" : move.uses} a ${per}`,
  );

export const MOVE_PHRASES: Phrase<MoveFields>[] = [
  phrase("(?:with|from|using) (?!no roll$)(.+)", (name) => ({ holder: withoutQuotes(name) })),
  phrase(
    "(?:rolls?|skill|trait) (.+)",
    (name) => ({ trait: withoutQuotes(name) }),
    ({ trait }, lexicon) => trait && `rolls ${detailName(trait, lexicon)}`,
  ),
  flagPhrase("untrained", "even untrained", "untrained"),
  phrase(
    "(?:on )?(?:a )?foes?",
    () => ({ aim: "foe" }),
    (move) => move.aim === "foe" && soundsFriendly(move) && "on a foe",
  ),
  aimed("ally", "(?:on )?(?:an )?all(?:y|ies)", "on an ally"),
  aimed("self", "(?:on )?(?:it|him|her|your)?self", "on itself"),
  flagPhrase("ranged", "at range", "ranged"),
  phrase(`${AGAINST}(?:their )?defen[sc]e`, () => ({ against: "defense" }), oppositionText),
  phrase("(?:needs |with )?no roll|automatic", () => ({ against: "nothing" })),
  phrase(`(?:${AGAINST})?(?:a )?difficulty (?:of )?(.+)`, (level, context) => ({
    against: "difficulty",
    difficulty: requireLevelIn(level, context),
  })),
  phrase(`${AGAINST}(?:their )?(.+)`, (name, context) =>
    levelIn(name, context.lexicon.ladder) === null
      ? { against: "trait", againstTrait: withoutQuotes(name) }
      : { against: "difficulty", difficulty: requireLevelIn(name, context) },
  ),
  phrase(
    `${DAMAGE}|(?:deals )?damage|([+-]\\d+)`,
    (bonus, context) => ({ does: "damage", manoeuvre: bonusOf(bonus || "0", context) }),
    resultText,
  ),
  phrase(`heals?(?: ${COUNT}(?: levels?)?)?`, (levels, context) => ({
    does: "heal",
    levels: countOf(levels || "1", 1, MAX_LEVEL, context),
  })),
  phrase("narrated", () => ({ does: "words" })),
  phrase("no damage", () => ({ does: "condition" })),
  phrase("cures", () => ({ does: "cure" })),
  phrase("(?:ends|cures|removes) (.+)", (name, context) => {
    const ended = asCondition("condition")(name, context);
    return ended && { ...ended, does: "cure" };
  }),
  phrase(
    GIVES,
    asCondition("condition"),
    ({ condition, does }, lexicon) => condition && does !== "cure" && `gives ${conditionName(condition, lexicon)}`,
  ),
  phrase(
    `reach(?:es)? ${COUNT}|(?:up to )?${COUNT} (?:targets?|foes)`,
    (count, context) => ({ reach: countOf(count, 1, MAX_REACH, context) }),
    ({ reach }) => reach > 1 && `${reach} targets`,
  ),
  flagPhrase("windUp", "wind-up", "(?:needs a )?winds? ?-?up"),
  phrase(
    `(?:costs )?${COUNT} passion(?: points?)?`,
    (count, context) => ({ passion: countOf(count, 0, MAX_MOVE_COST, context) }),
    ({ passion }) => passion && `costs ${passion} Passion`,
  ),
  ...["round", "fight", "day"].map(usedPer),
  phrase("(\\p{L}.*)", (text, context) =>
    levelIn(text, context.lexicon.ladder) === null ? null : { level: requireLevelIn(text, context) },
  ),
];
