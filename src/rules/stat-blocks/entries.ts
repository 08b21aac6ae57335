// What one piece of a block says: an attribute, an Item, a move, or something about the NPC's nature.
import { levelIn, LONGEST_ENTRY, misspeltLevel, readEntry, unquoted, type Reading } from "../character/entry-text";
import { MAX_COUNT, MAX_LEVEL } from "../limits";
import { SUPERB, TERRIBLE } from "../rolls/ladder";
import {
  BLANK_FIGURES,
  inRange,
  reject,
  type BlockItem,
  type BlockModifier,
  type Figures,
  type Nature,
  type Paragraph,
  type Place,
} from "./block";
import { detailsFor, MODIFIER_PHRASES, MOVE_PHRASES, type MoveFields } from "./details";
import { NATURE_PHRASES } from "./nature";
import { readPhrase, withCapital, type ReadContext } from "./phrases";
import { OPENING, withDetails } from "./pieces";

export interface ItemStatement {
  kind: "item";
  item: BlockItem;
  copies: number;
  /** It takes nothing from a known Item but its picture and description, and nothing about it is guessed. */
  isCustom: boolean;
  /** For a weapon: the level that was given for its skill, as in "Bite Good". */
  skillLevel?: number;
  /** For a skill: the weapon that it may be instead, as in "Spear +2". */
  orWeapon?: BlockItem;
  /** Its level was a word of the ladder. */
  hasWord?: boolean;
}

type Said =
  | ItemStatement
  | { kind: "attribute"; key: string; level: number; hasWord: boolean }
  | { kind: "nature"; fields: Partial<Nature> }
  | { kind: "immunity"; id: string }
  | { kind: "move"; name: string; fields: Partial<MoveFields> }
  | { kind: "about"; name: string; type: string; paragraph: Paragraph }
  | { kind: "note"; paragraph: Paragraph }
  | { kind: "unread" }
  /** A trait with no level that is known. It is refused unless its line turns out to be a name. */
  | { kind: "unknownLevel"; attribute?: string };
export type Statement = Said & Place;

export const unreadAt = (place: Place): Statement => ({ kind: "unread", ...place });

export const GOODS = ["weapon", "armour", "gear", "component", "artifact"];
const POWERS = ["ability", "gift", "fault"];
const NO_WORDS = new Map<string, number>();

const NATURAL_WEAPON =
  /\b(?:bite|claws?|fangs?|tusks?|horns|talons?|beak|jaws|teeth|sting|hooves|fists?|tail|antlers)$/i;
const NATURAL_ARMOUR = /\b(?:hide|skin|scales|shell|fur|pelt|bark|carapace)$/i;
const ARMOUR = /\b(?:armou?r|mail|chainmail|leathers?|helm(?:et)?|plate|cuirass|jerkin)\b/i;
/** What makes a sentence of "his aim is good", and other games' numbers, which are no skills. */
const NO_SKILL =
  /\b(?:an?|the|is|are|was|has|have|he|she|it|its|his|her|they|their|very|not|no|for|but|odf|ddf|damage|hp|wounds|age|size|scale|initiative|actions|troop|points?)\b|[<>!?]/i;

/** Someone who types in one letter case gets a name in title case. */
const titled = (name: string): string =>
  name === name.toLowerCase() || name === name.toUpperCase()
    ? name.toLowerCase().split(" ").map(withCapital).join(" ")
    : name;

const isQuoted = (text: string): boolean => /^\d* ?["“]/.test(text.slice(0, 20));

const hasWordBeside = (text: string, name: string): boolean => /\p{L}{2}/u.test(text.replace(name, ""));

function checkedLevel(level: number, { place }: ReadContext, [min, max] = [-MAX_LEVEL, MAX_LEVEL]): number {
  return Number.isInteger(level) ? inRange(level, min, max, place) : reject("unknownLevel", place);
}

/** A piece in hand: its name with its level or count, and what stood in brackets after those. */
interface BlockEntry extends ReadContext {
  head: string;
  details: string[];
  isCustom: boolean;
}

/**
 * Brackets that hold only a level or a count belong with the name, as in "Sword (Good)". A weapon that gives both its
 * range and its skill is written out in full, and so is an ability that gives its kind.
 */
function blockEntryOf(text: string, context: ReadContext): BlockEntry {
  const { head, details } = withDetails(text);
  const isValue = (detail: string): boolean =>
    detail.length < 20 && (levelIn(detail, context.lexicon.ladder) !== null || /^[x×] ?\d+$/i.test(detail));
  const has = (pattern: RegExp): boolean => details.some((detail) => pattern.test(detail.slice(0, OPENING)));
  return {
    ...context,
    head: [head, ...details.filter(isValue).map((value) => `(${value})`)].join(" "),
    details: details.filter((detail) => !isValue(detail) && detail.toLowerCase() !== "custom"),
    isCustom: has(/^(?:custom|granted|supernatural|path)$/i) || (has(/^(?:melee|thrown|ranged)$/i) && has(/^with /i)),
  };
}

/** The known Item that an entry names. One in quotation marks must be spelt exactly. */
function knownAs(name: string, types: string[], { head, isCustom, lexicon }: BlockEntry): BlockItem | undefined {
  const known = lexicon.item(name, isCustom ? types.slice(0, 1) : types);
  return known && (known.name === name || !isQuoted(head)) ? known : undefined;
}

function itemFrom(type: string, name: string, entry: BlockEntry, known?: BlockItem): BlockItem {
  if (known) return { ...known, figures: { ...(entry.isCustom ? BLANK_FIGURES : known.figures) } };
  const natural = !entry.isCustom && (type === "armour" ? NATURAL_ARMOUR : NATURAL_WEAPON).test(name);
  const figures = { ...BLANK_FIGURES, natural: natural && (type === "weapon" || type === "armour") };
  return { type, name: isQuoted(entry.head) ? name : titled(name), figures, description: [] };
}

/** The Item with its details, followed by any of those that were not understood. */
function detailed(item: BlockItem, entry: BlockEntry, rest: Partial<ItemStatement> = {}): Statement[] {
  const { place, isCustom } = entry;
  const modifiers: BlockModifier[] = [];
  const unread = entry.details.filter((detail) => {
    const fields = readPhrase(detailsFor(item.type), detail, entry);
    const modifier = !fields && item.type === "ability" && readPhrase(MODIFIER_PHRASES, detail, entry);
    if (modifier) modifiers.push(modifier as BlockModifier);
    Object.assign(item.figures, fields);
    return !fields && !modifier;
  });
  if (modifiers.length) item.figures.modifiers = modifiers;
  const left = unread.length ? [unreadAt({ ...place, text: `${item.name}: ${unread.join(", ")}` })] : [];
  return [{ kind: "item", item, copies: 1, isCustom, ...place, ...rest }, ...left];
}

/** In a block a word of the ladder before a name is its level, unless the whole is a known name. */
function traitReading(
  text: string,
  isKnown: (name: string) => unknown,
  { lexicon }: ReadContext,
  words = lexicon.ladder,
): Reading {
  const readings = readEntry(text, { words, isKnown: (name) => !!isKnown(name) });
  const isMisspelt = readings.length > 1 && !words.has(text.split(" ")[0]!.toLowerCase());
  return isMisspelt ? readings[0]! : readings.at(-1)!;
}

function goodsReading(entry: BlockEntry, types: string[]): Reading & { skillLevel?: number } {
  const { head, lexicon, place } = entry;
  const isKnown = (name: string): boolean => !!lexicon.item(name, types);
  const withoutWord = (text: string): Reading | null => {
    const [reading] = readEntry(text, { words: lexicon.ladder, isKnown });
    return reading!.level !== null && !/\d\)?$/.test(text) && !isQuoted(head) && hasWordBeside(text, reading!.name)
      ? reading!
      : null;
  };
  const outer = withoutWord(head);
  const readings = readEntry(outer?.name ?? head, { words: NO_WORDS, isCounted: true, isKnown });
  const known = lexicon.item(readings[0]!.name, types);
  const isCount =
    known && known.type !== "armour" && (known.type !== "weapon" || known.name.length < readings[0]!.name.length);
  if (readings.length > 1 && known?.type === "weapon" && !isCount && !lexicon.item(known.name, ["skill"])) {
    reject("countOrModifier", place, { number: readings[0]!.level ?? 0 });
  }
  const reading = isCount ? readings.at(-1)! : readings[0]!;
  const inner = outer ? null : withoutWord(reading.name);
  return { ...reading, name: inner?.name ?? reading.name, skillLevel: (outer ?? inner)?.level ?? undefined };
}

const isArmourName = (name: string): boolean => ARMOUR.test(name) || NATURAL_ARMOUR.test(name);

const FIGURE_OF: Record<string, keyof Figures & ("modifier" | "rating")> = { weapon: "modifier", armour: "rating" };

function goodsIn(entry: BlockEntry, list: string): Statement[] {
  const { head, details, place } = entry;
  const types = [list, ...GOODS];
  const { name, skillLevel, ...numbers } = goodsReading(entry, types);
  const known = knownAs(name, types, entry);
  const isArms =
    !entry.isCustom && list === "gear" && (/[+-]\d/.test(head) || details.some((one) => /^[+-]\d/.test(one)));
  const type = known?.type ?? (isArms ? (isArmourName(name) ? "armour" : "weapon") : list);
  const item = itemFrom(type, name, entry, known);
  const figure = FIGURE_OF[type];
  const { level, count } = figure ? numbers : { level: null, count: numbers.count ?? numbers.level };
  if (figure && level !== null)
    item.figures[figure] = inRange(level, type === "armour" ? 0 : -MAX_LEVEL, MAX_LEVEL, place);
  const isStack = !!figure || type === "gear";
  if (count !== null && isStack) item.figures.quantity = inRange(count, 0, MAX_COUNT, place);
  if (skillLevel !== undefined && type !== "weapon") return detailed(itemFrom(list, head, entry), entry);
  return detailed(item, entry, { skillLevel, copies: isStack ? 1 : inRange(count ?? 1, 1, MAX_COUNT, place) });
}

function powerIn(entry: BlockEntry, list: string): Statement[] {
  const { head, lexicon } = entry;
  const types = list === "passion" ? [list] : [list, ...POWERS];
  const words =
    list === "passion" ? new Map([...lexicon.ladder, ...lexicon.vocabulary.passionRatings]) : lexicon.ladder;
  const reading = readEntry(head, { words, isKnown: (name) => !!lexicon.item(name, types) })[0]!;
  const known = knownAs(reading.name, types, entry);
  const hasLevel = ["ability", "passion"].includes(known?.type ?? list);
  const [name = head, ...about] =
    hasLevel && reading.level !== null
      ? [reading.name]
      : isQuoted(head)
        ? [unquoted(head) ?? head]
        : head.split(/: | - /);
  const item = itemFrom(list, name, entry, knownAs(name, types, entry));
  if (about.length) item.description = [{ text: about.join(": ") }];
  if (hasLevel && reading.level !== null) {
    item.figures.level = checkedLevel(reading.level, entry, item.type === "passion" ? [TERRIBLE, SUPERB] : undefined);
  }
  return detailed(item, entry);
}

function attributeIn(entry: BlockEntry, isStrict: boolean): Statement[] | null {
  const { head, details, lexicon, place } = entry;
  const keyOf = (name: string): string | undefined => (isQuoted(head) ? undefined : lexicon.attribute(name, isStrict));
  const { name, level } = traitReading(head, keyOf, entry);
  const key = keyOf(name);
  if (!key || level === null) return null;
  const left = details.length ? [unreadAt({ ...place, text: `${name}: ${details.join(", ")}` })] : [];
  return [
    { kind: "attribute", key, level: checkedLevel(level, entry), hasWord: hasWordBeside(head, name), ...place },
    ...left,
  ];
}

/** The trait that is followed by something that should have been its level, as in "Body Mighty", or "". */
function traitWithoutLevel({ head, lexicon }: BlockEntry): string {
  const [, name = "", gap, rest = ""] = /^(.+?)( ?[:=] ?| - )(.+)$/.exec(head) ?? /^(\S+)( )(.+)$/.exec(head) ?? [];
  const [word = "", ...others] = rest.replace(/[()]/g, "").split(" ");
  const isSlip = (text: string): boolean => misspeltLevel(text, lexicon.ladder) !== null;
  const attribute = lexicon.attribute(name, true);
  if (!attribute && !lexicon.item(name, ["skill"])) return isSlip(name) && lexicon.attribute(rest, true) ? rest : "";
  // "Will flee" and "Bow string" are only words.
  const isMeant =
    gap !== " " || isSlip(word) || (!others.length && (/^\P{Ll}/u.test(word) || (!!attribute && attribute !== "will")));
  return (isMeant && others.length < 3) || (attribute && lexicon.ladder.has(word.toLowerCase())) ? name : "";
}

function skillIn(entry: BlockEntry, isListed: boolean): Statement[] | null {
  const { head, details, lexicon } = entry;
  const { name, level } = traitReading(
    head,
    (text) => lexicon.item(text, isListed ? ["skill"] : ["skill", ...GOODS, ...POWERS]),
    entry,
  );
  if (level === null) return null;
  const known = knownAs(name, ["skill"], entry);
  const hasWord = hasWordBeside(head, name);
  if (!isListed && !known) {
    const isOther =
      lexicon.item(name, POWERS) ||
      (!hasWord &&
        (lexicon.item(name, GOODS) || !/[+-]\d/.test(head) || isArmourName(name) || NATURAL_WEAPON.test(name)));
    if (isOther || NO_SKILL.test(name) || name.split(" ").length > 3 || !/^["“\p{L}]/u.test(name)) return null;
  }
  if (!isListed && details.some((one) => /damage|dmg|odf/i.test(one))) return goodsIn(entry, "weapon");
  const item = itemFrom("skill", name, entry, known);
  item.figures.level = checkedLevel(level, entry);
  const weapon =
    !isListed &&
    !hasWord &&
    /[+-]\d/.test(head) &&
    (!known || lexicon.isWeaponSkill(name)) &&
    itemFrom("weapon", name, entry, lexicon.item(name, ["weapon"]));
  const orWeapon = weapon ? { ...weapon, figures: { ...weapon.figures, modifier: level } } : undefined;
  return orWeapon && details.length ? goodsIn(entry, "weapon") : detailed(item, entry, { hasWord, orWeapon });
}

/** With no label above it, a piece is an Item only if its name is known, or if it has a bonus as arms do. */
function unlistedItemIn(entry: BlockEntry): Statement[] | null {
  const { head, lexicon } = entry;
  if (
    lexicon.item(
      readEntry(head, { words: lexicon.ladder, isKnown: (name) => !!lexicon.item(name, POWERS) })[0]!.name,
      POWERS,
    )
  ) {
    return powerIn(entry, "ability");
  }
  const { name, level } = goodsReading(entry, GOODS);
  const isArms = level !== null && /[+-]\d/.test(head) && !NO_SKILL.test(name) && /^\p{L}/u.test(name);
  return isArms || lexicon.item(name, GOODS) ? goodsIn(entry, "gear") : null;
}

export function moveIn(head: string, details: string[], context: ReadContext): Statement[] {
  const { place } = context;
  if (head.length > LONGEST_ENTRY) return [unreadAt(place)];
  const { name, level } = readEntry(head, { words: context.lexicon.ladder })[0]!;
  const fields: Partial<MoveFields> = level === null ? {} : { level: checkedLevel(level, context) };
  const unread = details.filter((detail) => {
    const words = unquoted(detail);
    const found = words === null ? readPhrase(MOVE_PHRASES, detail, context) : { words };
    Object.assign(fields, found);
    return !found;
  });
  const left = unread.length ? [unreadAt({ ...place, text: `${name}: ${unread.join(", ")}` })] : [];
  return [{ kind: "move", name: isQuoted(head) ? name : titled(name), fields, ...place }, ...left];
}

function immunitiesIn(text: string, { lexicon, place }: ReadContext): Statement[] | null {
  const names =
    unquoted(text) === null ? text.replace(/^(?:and|or|to) /i, "").split(/ (?:and|or|&) |\//i) : [unquoted(text)!];
  const ids = names.map((name) => lexicon.condition(name) ?? lexicon.condition(name.replace(/^being /i, "")));
  if (!ids.some(Boolean)) return null;
  return ids.map((id, index) =>
    id ? { kind: "immunity", id, ...place } : unreadAt({ ...place, text: `Immune to ${names[index]}` }),
  );
}

/** What a piece says under a label. `list` is a type of Item, "attribute", "immunity", or "" where there is no label. */
export function statementsIn(text: string, list: string, context: ReadContext): Statement[] {
  const { place } = context;
  const entry = blockEntryOf(text, context);
  if (entry.head.length > LONGEST_ENTRY) return [unreadAt(place)];
  const fields = readPhrase(NATURE_PHRASES, text, context);
  if (fields) return [{ kind: "nature", fields, ...place }];
  const said =
    (list === "immunity" && text.length <= LONGEST_ENTRY && immunitiesIn(text, context)) ||
    attributeIn(entry, !!list && list !== "attribute");
  if (said) return said;
  const lacking = traitWithoutLevel(entry);
  const attribute = context.lexicon.attribute(lacking, true);
  const unknown: Statement[] = [{ kind: "unknownLevel", attribute, ...place }];
  if (GOODS.includes(list)) {
    const asSkill = list === "gear" && !isQuoted(text) ? skillIn(entry, false) : null;
    const [first] = asSkill ?? [];
    return first?.kind === "item" && first.hasWord && first.item.source ? asSkill! : goodsIn(entry, list);
  }
  if (POWERS.includes(list) || list === "passion") return powerIn(entry, list);
  if (list === "skill") return skillIn(entry, true) ?? unlistedItemIn(entry) ?? unknown;
  if (attribute && !context.lexicon.item(entry.head, [...GOODS, ...POWERS])) {
    // "Body Lore Good" is a skill, but "Body: Very Good" is not.
    return (!/[:\d]|very/i.test(entry.head) && skillIn(entry, false)) || unknown;
  }
  // An attribute that this world lacks is not made a skill of.
  const skill =
    list === "attribute" && !context.lexicon.item(traitReading(entry.head, () => false, entry).name, ["skill"])
      ? null
      : skillIn(entry, false);
  const unread = [unreadAt(list === "immunity" ? { ...place, text: `Immune to ${text}` } : place)];
  return skill ?? (list === "attribute" ? null : unlistedItemIn(entry)) ?? (lacking ? unknown : unread);
}
