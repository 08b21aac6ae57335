/** A Map that iterates its values, as Foundry's does. */
export class Collection extends Map {
  [Symbol.iterator]() {
    return this.values();
  }

  get contents() {
    return [...this.values()];
  }

  get(key, { strict = false } = {}) {
    if (strict && !this.has(key)) throw new Error(`The key ${key} does not exist in the ${this.constructor.name}.`);
    return super.get(key);
  }

  getName(name, { strict = false } = {}) {
    const entry = this.find((candidate) => candidate.name === name);
    if (strict && !entry) throw new Error(`An entry named ${name} does not exist in the ${this.constructor.name}.`);
    return entry;
  }

  find(test) {
    return this.contents.find(test);
  }

  filter(test) {
    return this.contents.filter(test);
  }

  map(transform) {
    return this.contents.map(transform);
  }

  some(test) {
    return this.contents.some(test);
  }

  reduce(reducer, initial) {
    return this.contents.reduce(reducer, initial);
  }

  forEach(visit) {
    for (const entry of this) visit(entry);
  }

  toJSON() {
    return this.map((entry) => entry.toJSON?.() ?? entry);
  }
}
