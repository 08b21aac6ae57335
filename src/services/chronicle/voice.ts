// Puts names, numbers and sentences into the chronicle's words, for one reader.
import pluralize from "pluralize";
import { setting } from "../../data/settings";
import { capitalised, counted, storedText, t, type CountedKey, type Words } from "../../host/i18n";
import type { KeysIn } from "../../host/text-keys";
import { splitName } from "../../rules/battle/board-layout";
import type { Annals } from "../../rules/chronicle/annals";
import type { Person } from "../../rules/chronicle/facts";
import { sum } from "../../rules/numbers";
import { nameBehind } from "./unmasking";

/** The names of the sentences in a group. Each has wordings numbered from 1. */
type Sentence<Group extends string, Key = KeysIn<Group>> = Key extends `${infer Name}.1` ? Name : never;
export type Saying = Sentence<"Chronicle.Says">;

const isWorded = (key: string): boolean => game.i18n.has(`CROWE.${key}`);

export const numberWord = (count: number): string => t("Chronicle.numbers").split(" ")[count - 1] ?? String(count);

/** "third", or null past those that the language has words for. */
export const ordinalWord = (place: number): string | null => t("Chronicle.ordinals").split(" ")[place - 1] ?? null;

/** As `counted`, with `{words}` for the count written out. */
export const spelt = (key: CountedKey, count: number, words: Words = {}): string =>
  counted(key, count, { ...words, words: numberWord(count) });

/** "Niamh, Bran, and Conn". */
export const andList = (items: Iterable<string>): string =>
  game.i18n.getListFormatter({ type: "conjunction", style: "long" }).format([...items]);

export function spanWords(days: number): string {
  const [week, month] = [setting("weekDays"), setting("monthDays")];
  if (days >= 3 * month) return spelt("Chronicle.Count.months", Math.round(days / month));
  return days >= week
    ? spelt("Chronicle.Count.weeks", Math.round(days / week))
    : spelt("Chronicle.Count.days", Math.max(1, days));
}

/** "The Ford" in the middle of a sentence. */
export function withinSentence(name: string): string {
  const article = t("Chronicle.Name.the", { name: "" });
  return name.startsWith(capitalised(article)) ? article + name.slice(article.length) : name;
}

/** "Hound of Cruachan" is a kind of hound. */
function headAndRest(name: string): [head: string, rest: string] {
  const at = name.search(/ of | \(/);
  return at < 0 ? [name, ""] : [name.slice(0, at), name.slice(at)];
}

/** A name that ends in a common noun takes an article, as "Sea Hag" does. "Aillén the Burner" has its own. */
function takesArticle(name: string): boolean {
  const words = headAndRest(name)[0].toLowerCase().split(" ");
  return (
    t("Chronicle.Name.commonNouns").split(" ").includes(words.at(-1)!) &&
    !words.includes(t("Chronicle.Name.the", { name: "" }).trim())
  );
}

const definite = (name: string): string =>
  takesArticle(name) ? t("Chronicle.Name.the", { name }) : withinSentence(name);

function indefinite(name: string): string {
  return t(
    t("Chronicle.Name.vowels").includes(name.charAt(0).toLowerCase()) ? "Chronicle.Name.an" : "Chronicle.Name.a",
    { name },
  );
}

function several(name: string, count: number): string {
  const [head, rest] = headAndRest(name);
  return t("Chronicle.Name.several", { count: numberWord(count), name, plural: pluralize.plural(head) + rest });
}

/** "four Spears", or "the Mead". */
export function goodsName(name: string, count: number): string {
  if (count > 1) return several(name, count);
  return withinSentence(name) === name ? t("Chronicle.Name.the", { name }) : withinSentence(name);
}

export class Voice {
  readonly #said = new Map<string, number>();
  /** By the name that several share: the uuids of those who have been spoken of one at a time. */
  readonly #spokenOf = new Map<string, string[]>();
  /** The shared names of which it has spoken in the plural. */
  readonly #crowds = new Set<string>();
  /** The masks of those whom it has named to a GM, and whom the players cannot name. */
  readonly masks = new Set<string>();

  /** `seed` picks among the wordings. With `knowsSecrets`, which is for a GM alone, it names those who were hidden. */
  constructor(
    readonly annals: Annals,
    readonly knowsSecrets: boolean = false,
    readonly seed: string = "",
  ) {}

  /** Whether the reader may know who this is. */
  readonly knows = ({ mask }: Person): boolean => !mask || this.knowsSecrets || this.annals.stands(mask);

  #wording(key: string, words: Words): string {
    let count = 1;
    while (isWorded(`${key}.${count + 1}`)) count++;
    const turn = this.#said.get(key) ?? sum([...(this.seed + key)].map((letter) => letter.charCodeAt(0)));
    this.#said.set(key, turn + 1);
    return storedText(`${key}.${(turn % count) + 1}`, words);
  }

  /** A sentence or a phrase, without its capital. Each time it is asked for, it takes its next wording. */
  say(saying: Saying, words: Words = {}): string {
    return this.#wording(`Chronicle.Says.${saying}`, words);
  }

  title(title: Sentence<"Chronicle.Title">, words: Words = {}): string {
    return capitalised(this.#wording(`Chronicle.Title.${title}`, words));
  }

  /** Their name, or "" if the reader cannot know it. */
  #nameOf({ name, mask }: Person): string {
    if (!mask) return name;
    return this.annals.find(mask, "name")?.name ?? ((this.knowsSecrets && nameBehind(this.annals, mask)) || "");
  }

  /** `isWhole` is for a troop as it stood. Otherwise each mention of a troop is one of its members. */
  #alike(people: Person[], isWhole: boolean): string {
    const [first, count] = [people[0]!, people.length];
    const name = this.#nameOf(first);
    const { stem, number } = splitName(name);
    if (!name) return spelt("Chronicle.Name.unseen", count);
    if (first.isOurs) return withinSentence(name);
    if (first.troop && !isWhole) return spelt("Chronicle.Name.ofTroop", count, { name: definite(stem) });
    if (count > 1) this.#crowds.add(stem);
    if (count > 1) return several(stem, count);
    return number ? this.#oneOf(stem, first) : definite(name);
  }

  /** "a Raider", and after that "the Raider", "the same Raider" if there are others, or "another Raider". */
  #oneOf(name: string, { uuid }: Person): string {
    const earlier = this.#spokenOf.get(name) ?? [];
    this.#spokenOf.set(name, [...earlier, uuid]);
    const isOnlyOne = !this.#crowds.has(name) && earlier.every((one) => one === uuid);
    if (earlier.at(-1) === uuid) return t(isOnlyOne ? "Chronicle.Name.the" : "Chronicle.Name.same", { name });
    return earlier.length && !earlier.includes(uuid) ? t("Chronicle.Name.another", { name }) : indefinite(name);
  }

  #crowd(people: Person[], isWhole: boolean): string {
    const isSecret = ({ mask }: Person): boolean => !!mask && !this.annals.stands(mask);
    const likeness = (one: Person): string =>
      one.isOurs ? one.uuid : `${splitName(this.#nameOf(one)).stem} ${isSecret(one)}`;
    const groups = [...Map.groupBy(people, likeness).values()].map((alike) => {
      const name = this.#alike(alike, isWhole);
      if (!isSecret(alike[0]!) || !this.#nameOf(alike[0]!)) return name;
      for (const { mask } of alike) this.masks.add(mask!);
      return t("Card.unseenAs", { name });
    });
    return andList(groups);
  }

  /** "Niamh, three Raiders, and the Giant". */
  names(...people: Person[]): string {
    return this.#crowd(people, true);
  }

  /** All who are like this one: "the Raiders". Anyone with a name of their own is just named. */
  kind(person: Person): string {
    const { stem, number } = splitName(person.name);
    if (!number || person.troop) return this.names(person);
    const [head, rest] = headAndRest(stem);
    return t("Chronicle.Name.all", { name: stem, plural: pluralize.plural(head) + rest });
  }

  /** As `names`, for those who were felled one by one. */
  victims(...people: Person[]): string {
    return this.#crowd(people, false);
  }
}
