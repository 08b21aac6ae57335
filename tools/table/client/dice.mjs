import { mersenne } from "pure-rand/generator/mersenne";
import { getProperty } from "../common/objects.mjs";
import { applyMode, modeOption } from "./documents/chat-message.mjs";
import { h } from "./html.mjs";
import { IS_V14 } from "./strictness.mjs";

class RollTerm {
  static SERIALIZE_ATTRIBUTES = [];
  _evaluated = false;

  constructor({ options = {} } = {}) {
    this.options = options;
  }

  static fromData(data) {
    if (!terms[data.class]) throw new Error(`There is no roll term ${data.class}.`);
    return Object.assign(new terms[data.class](data), { _evaluated: data.evaluated ?? true });
  }

  get formula() {
    return this.expression + (this.options.flavor ? `[${this.options.flavor}]` : "");
  }

  async evaluate(options) {
    return this._evaluateNow(options);
  }

  _evaluateNow() {
    this._evaluated = true;
    return this;
  }

  toJSON() {
    const own = this.constructor.SERIALIZE_ATTRIBUTES.map((key) => [key, this[key]]);
    return {
      class: this.constructor.name,
      options: this.options,
      evaluated: this._evaluated,
      ...Object.fromEntries(own),
    };
  }
}

class NumericTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["number"];

  constructor(data) {
    super(data);
    this.number = this.total = Number(data.number);
    this.expression = String(this.number);
  }
}

class OperatorTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["operator"];

  constructor(data) {
    super(data);
    this.operator = this.total = data.operator;
    this.expression = ` ${this.operator} `;
    this._evaluated = true;
  }
}

class DiceTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results"];

  constructor({ number = 1, faces = 6, modifiers = [], results = [], options } = {}) {
    super({ options });
    if (modifiers.length) throw new Error("The practice table has no dice modifiers.");
    Object.assign(this, { number, faces, modifiers, results, _evaluated: results.length > 0 });
  }

  get denomination() {
    return `d${this.faces}`;
  }

  get expression() {
    return `${this.number}d${this.faces}`;
  }

  get values() {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total() {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }

  /** A low draw is a high face. */
  mapRandomFace(uniform) {
    return Math.ceil((1 - uniform) * this.faces);
  }

  randomFace() {
    return this.mapRandomFace(CONFIG.Dice.randomUniform());
  }

  getResultLabel({ result }) {
    return String(result);
  }

  _evaluateNow({ minimize, maximize } = {}) {
    if (this._evaluated) throw new Error("This term has already been evaluated.");
    if (this.number > 999) throw new Error("You may not evaluate a term of more than 999 dice.");
    while (this.results.length < this.number) {
      const result = minimize || maximize ? this.mapRandomFace(minimize ? 1 - Number.EPSILON : 0) : this.randomFace();
      this.results.push({ result, active: true });
    }
    return super._evaluateNow();
  }
}

class Die extends DiceTerm {
  static DENOMINATION = "d";
}

class FateDie extends DiceTerm {
  static DENOMINATION = "f";

  constructor(data) {
    super({ ...data, faces: 3 });
  }

  get denomination() {
    return "f";
  }

  get expression() {
    return `${this.number}df`;
  }

  mapRandomFace(uniform) {
    return super.mapRandomFace(uniform) - 2;
  }

  getResultLabel({ result }) {
    return ["−", " ", "+"][result + 1];
  }
}

export const terms = { RollTerm, NumericTerm, OperatorTerm, DiceTerm, Die, FateDie };

const TERM = /\s*(?:([+-])|(?:(\d*)d(f|\d+)|(\d+(?:\.\d+)?))(?:\[([^\]]*)\])?)\s*/giy;

/** Sums of dice and numbers; any other formula throws. */
export class Roll {
  _evaluated = false;

  constructor(formula = "", data = {}, options = {}) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string.");
    Object.assign(this, { data, options, terms: this.constructor.parse(formula, data) });
  }

  static create(...args) {
    return new CONFIG.Dice.rolls[0](...args);
  }

  static replaceFormulaData(formula, data, { missing } = {}) {
    return formula.replace(/@([\w.-]+)/g, (reference, path) => {
      const value = getProperty(data, path) ?? missing;
      if (value === undefined) throw new Error(`The roll's data has no ${reference}.`);
      return String(value);
    });
  }

  static parse(formula, data) {
    const text = this.replaceFormulaData(formula, data).trim();
    const matches = [...text.matchAll(TERM)];
    if (matches.map(([match]) => match).join("") !== text) throw new Error(`The practice table cannot roll "${text}".`);
    return matches.map(([, operator, count, faces, number, flavor]) => {
      const options = flavor ? { flavor } : {};
      if (operator) return new OperatorTerm({ operator });
      if (number) return new NumericTerm({ number, options });
      return new (/f/i.test(faces) ? FateDie : Die)({ number: Number(count || 1), faces: Number(faces), options });
    });
  }

  static validate(formula) {
    try {
      return this.parse(this.replaceFormulaData(formula, {}, { missing: 1 })).length > 0;
    } catch {
      return false;
    }
  }

  static fromTerms(list, options = {}) {
    const evaluated = new Set(list.filter((term) => !(term instanceof OperatorTerm)).map((term) => term._evaluated));
    if (evaluated.size > 1) throw new Error("Either all of a roll's terms are evaluated, or none is.");
    return Object.assign(new this("", {}, options), { terms: list, _evaluated: evaluated.has(true) });
  }

  static fromData(data) {
    const Class = CONFIG.Dice.rolls.find(({ name }) => name === (data.class ?? "Roll"));
    if (!Class) throw new Error(`${data.class} is not in CONFIG.Dice.rolls.`);
    return Object.assign(new Class(data.formula, {}, data.options), {
      terms: data.terms.map(RollTerm.fromData),
      _evaluated: data.evaluated ?? true,
    });
  }

  static fromJSON(json) {
    return this.fromData(JSON.parse(json));
  }

  get formula() {
    return this.terms
      .map((term) => term.formula)
      .join("")
      .trim();
  }

  get dice() {
    return this.terms.filter((term) => term instanceof DiceTerm);
  }

  get result() {
    return this.terms.map((term) => term.total).join(" ");
  }

  get total() {
    if (!this._evaluated) return undefined;
    let [sum, sign] = [0, 1];
    for (const term of this.terms) {
      if (term instanceof OperatorTerm) sign *= term.operator === "-" ? -1 : 1;
      else [sum, sign] = [sum + sign * term.total, 1];
    }
    return sum;
  }

  /** The dice for which this user would be asked. Only Foundry 14 has a method for every die that is not listed. */
  static identifyFulfillableTerms(list) {
    const methods = game.settings.get("core", "diceConfiguration");
    const isManual = ({ denomination }) => (methods[denomination] || (IS_V14 && methods.default)) === "manual";
    const allowed = game.user.hasPermission("MANUAL_ROLLS");
    return list.filter((term) => term instanceof DiceTerm && !term._evaluated && allowed && isManual(term));
  }

  async evaluate(options) {
    const asked = options?.allowInteractive === false ? [] : Roll.identifyFulfillableTerms(this.terms);
    if (asked.some((term) => term instanceof FateDie))
      throw new Error("Foundry would ask for these Fudge dice in its own form, which takes 1 to 3.");
    return this.#evaluate(options);
  }

  evaluateSync(options = {}) {
    if (this.dice.length && !options.minimize && !options.maximize)
      throw new Error("Dice cannot be evaluated synchronously.");
    return this.#evaluate(options);
  }

  #evaluate(options) {
    if (this._evaluated) throw new Error("This roll has already been evaluated.");
    for (const term of this.terms) if (!term._evaluated) term._evaluateNow(options);
    this._evaluated = true;
    return this;
  }

  roll(options) {
    return this.evaluate(options);
  }

  clone() {
    return new this.constructor(this.formula, this.data, this.options);
  }

  reroll(options) {
    return this.clone().evaluate(options);
  }

  async render({ isPrivate = false } = {}) {
    const faces = this.dice.flatMap((die) => die.results.map((result) => h("li.roll", {}, die.getResultLabel(result))));
    return h(
      "div.dice-roll",
      {},
      h("div.dice-formula", {}, isPrivate ? "???" : this.formula),
      !isPrivate && h("ol.dice-rolls", {}, faces),
      h("h4.dice-total", {}, isPrivate ? "?" : this.total),
    ).outerHTML;
  }

  async toMessage(data = {}, { create = true, ...options } = {}) {
    const mode = modeOption(options);
    if (!this._evaluated) await this.evaluate();
    const message = applyMode({ content: String(this.total), sound: CONFIG.sounds.dice, ...data, rolls: [this] }, mode);
    return create ? ChatMessage.implementation.create(message) : new ChatMessage.implementation(message).toObject();
  }

  toJSON() {
    const { options, formula, total, _evaluated: evaluated } = this;
    return {
      class: this.constructor.name,
      options,
      dice: [],
      formula,
      terms: this.terms.map((term) => term.toJSON()),
      total,
      evaluated,
    };
  }
}

/** A seeded generator under Foundry's name. Its numbers are not Foundry's. */
export class MersenneTwister {
  #generator;

  constructor(seed) {
    this.#generator = mersenne(seed);
  }

  random() {
    return (this.#generator.next() >>> 0) / 2 ** 32;
  }
}
