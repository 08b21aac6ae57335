// From a file's text to checked values. Nothing here knows Foundry.
import type { KeysIn } from "../../host/text-keys";
import type { Details } from "../../rules/errors";
import { RUNGS, TERRIBLE } from "../../rules/rolls/ladder";

const MOST_MEGABYTES = 10;
const MOST_ITEMS = 2000;
const MOST_DEPTH = 64;

type ProblemCode = KeysIn<"Import.Problem">;

/** Why a file is refused. `code` is worded under `CROWE.Import.Problem`. */
export class ImportProblem extends Error {
  constructor(
    readonly code: ProblemCode,
    readonly details: Details = {},
  ) {
    super(`${code} ${JSON.stringify(details)}`);
  }
}

export function requireSize(bytes: number): void {
  if (bytes > MOST_MEGABYTES * 2 ** 20) throw new ImportProblem("tooLarge", { most: MOST_MEGABYTES });
}

/** A file in another encoding is read as UTF-8, which leaves replacement characters or zeroes in its text. */
function requireUndamaged(text: string): void {
  const place = text.search(/[\uFFFD\0]/);
  if (place >= 0) throw new ImportProblem("damaged", { line: text.slice(0, place).split("\n").length });
}

/** Counts brackets, so that nothing too deep is ever parsed. */
function requireShallow(text: string): void {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === "\\") index++;
    else if (character === '"') inString = !inString;
    else if (inString) continue;
    else if (character === "]" || character === "}") depth--;
    else if ((character === "[" || character === "{") && ++depth > MOST_DEPTH) {
      throw new ImportProblem("tooDeep", { most: MOST_DEPTH });
    }
  }
}

export function parseFile(file: string): unknown {
  if (typeof file !== "string") throw new ImportProblem("notText");
  requireSize(new Blob([file]).size);
  requireUndamaged(file);
  // Trimming also takes off a byte-order mark.
  const text = file.trim();
  if (!text) throw new ImportProblem("empty");
  requireShallow(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new ImportProblem("notJson", { cause: (error as Error).message });
  }
}

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

/** What names are compared by: neither letter case nor spacing counts. */
export const looseName = (name: string): string => name.normalize("NFKC").toLowerCase().replace(/\s/g, "");

/** A whole number, a word of the ladder, or a word with steps past it, as in "Legendary +1". Otherwise NaN. */
export function levelFrom(text: string): number {
  const plain = text.trim().toLowerCase().replace(/[−–]/, "-");
  if (/^[+-]?\d+([.,]00?)?$/.test(plain)) return parseInt(plain) || 0;
  const [, word, sign = "+", steps = "0"] = /^([a-z]+)(?:\s*([+-])\s*(\d+))?$/.exec(plain) ?? [];
  const rung = RUNGS.findIndex((one) => one === word);
  return rung < 0 ? NaN : rung + TERRIBLE + Number(sign + steps);
}

/** A value in the file, with the path that a refusal names. A missing one reads as empty. */
export class FileField {
  readonly #asked = new Set<string>();

  constructor(
    readonly value: unknown,
    readonly path = "",
  ) {}

  get isEmpty(): boolean {
    const { value } = this;
    return isObject(value) ? !Object.keys(value).length : !String(value ?? "").trim();
  }

  get isObject(): boolean {
    return isObject(this.value) && !Array.isArray(this.value);
  }

  refuse(code: ProblemCode, details?: Details): never {
    const value = JSON.stringify(this.value).slice(0, 40);
    throw new ImportProblem(code, { field: this.path || "{}", value, ...details });
  }

  #entries(): [string, FileField][] {
    if (!this.isObject && !this.isEmpty) this.refuse("notObject");
    const entries = isObject(this.value) ? Object.entries(this.value) : [];
    if (entries.length > MOST_ITEMS) this.refuse("tooMany", { count: entries.length, most: MOST_ITEMS });
    return entries.map(([key, value]) => [key, new FileField(value, this.path ? `${this.path}.${key}` : key)]);
  }

  /** The first of these keys that holds something. */
  get(...keys: string[]): FileField {
    const entries = this.#entries();
    for (const key of keys) {
      const [found, field] = entries.find(([own]) => looseName(own) === looseName(key)) ?? [];
      if (!found || !field || field.isEmpty) continue;
      this.#asked.add(found);
      return field;
    }
    return new FileField(undefined, `${this.path}.${keys[0]}`);
  }

  /** What the object holds that `get` was never asked for. */
  rest(): [string, FileField][] {
    return this.#entries().filter(([key, field]) => !this.#asked.has(key) && !field.isEmpty);
  }

  /** Foundry's forms can save an array as an object with numbered keys. */
  list(): FileField[] {
    if (this.isEmpty) return [];
    const { value } = this;
    if (!isObject(value) || !(Array.isArray(value) || Object.keys(value).every((key) => /^\d+$/.test(key)))) {
      this.refuse("notList");
    }
    const entries = Object.values(value);
    if (entries.length > MOST_ITEMS) this.refuse("tooMany", { count: entries.length, most: MOST_ITEMS });
    return entries.map((entry, index) => new FileField(entry, `${this.path}[${index}]`)).filter((one) => !one.isEmpty);
  }

  text(): string {
    if (this.isEmpty) return "";
    if (isObject(this.value)) this.refuse("notWords");
    return String(this.value).normalize().replace(/\r\n?/g, "\n").trim();
  }

  /** Text for a box of one line, which could neither show nor edit a control character. */
  name(): string {
    return this.text()
      .replace(/\p{Cc}+/gu, " ")
      .trim();
  }

  /** Zero if it is missing. A bar, `{ value, max }`, reads as its value. */
  number(min = -100, max = 100): number {
    if (this.isEmpty) return 0;
    if (this.isObject && !this.get("value", "max").isEmpty) return this.get("value").number(min, max);
    const number = isObject(this.value) ? NaN : levelFrom(String(this.value));
    return number >= min && number <= max ? number : this.refuse("notNumber", { min, max });
  }
}
