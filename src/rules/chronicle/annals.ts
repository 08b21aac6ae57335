// The tales of every step, folded into the facts that stand.
import { ofKind, type ChronicleFact, type FactChange, type FactKind, type Known, type Tale } from "./facts";

/** Play that resumes after so long a pause belongs to a new evening. */
const EVENING_GAP_MS = 6 * 60 * 60 * 1000;

export interface Evening {
  id: string;
  /** When it began at the table. */
  at: number;
  /** Those that stand, in the order in which they were first told. */
  facts: Known[];
  /** Changes whenever one of its facts does. */
  revision: number;
  /** What each band's hoard was worth at its end. The latest evening has none yet. */
  hoards?: Record<string, number>;
}

export class Annals {
  readonly tales: Tale[];
  /** Oldest first. One whose facts have all been undone is still here. */
  readonly evenings: Evening[];
  readonly #facts: Map<string, Known & FactChange>;

  /** `tales` are oldest first. If they begin with those of `earlier`, only the rest are folded. */
  constructor(tales: Tale[], earlier?: Annals) {
    const base = earlier?.isStartOf(tales) ? earlier : undefined;
    this.tales = tales;
    this.#facts = new Map(base && base.#facts);
    const evenings = new Map(base?.evenings.map((one): [string, Evening] => [one.id, { ...one, facts: [] }]));
    let latest = [...evenings.values()].at(-1);
    for (const tale of tales.slice(base?.tales.length)) {
      if (!evenings.has(tale.evening)) {
        if (latest) latest.hoards = tale.hoards;
        evenings.set(tale.evening, (latest = { id: tale.evening, at: tale.at, facts: [], revision: 0 }));
      }
      for (const key in tale.facts) {
        const fact = this.#changed(key, tale);
        if (fact) evenings.get(fact.tale.evening)!.revision++;
      }
    }
    for (const fact of this.#facts.values()) if (!fact.isGone) evenings.get(fact.tale.evening)!.facts.push(fact);
    this.evenings = [...evenings.values()];
  }

  isStartOf(tales: Tale[]): boolean {
    return this.tales.every((tale, place) => tale === tales[place]);
  }

  #changed(key: string, tale: Tale): Known | undefined {
    const [known, change] = [this.#facts.get(key), tale.facts[key]!];
    if (!known && !change.kind) return undefined;
    // A fact that is told anew after an undo belongs where it is told now.
    const isAnew = !known || (known.isGone && change.kind);
    if (isAnew) this.#facts.delete(key);
    const fact = { ...known, isGone: false, ...change, key, tale: isAnew ? tale : known.tale } as Known;
    this.#facts.set(key, fact);
    return fact;
  }

  /** The fact with this key, if it stands and is of this kind. */
  find<Kind extends FactKind>(key: string, kind: Kind): Known<Kind> | undefined {
    return this.stands(key) ? ofKind([this.#facts.get(key)!], kind)[0] : undefined;
  }

  /** Whether this fact was ever told, even if it has been taken back. */
  knows(key: string): boolean {
    return this.#facts.has(key);
  }

  stands(key: string): boolean {
    return this.#facts.get(key)?.isGone === false;
  }

  /** Every fact of this kind that stands, oldest first. */
  all<Kind extends FactKind>(kind: Kind): Known<Kind>[] {
    return this.evenings.flatMap(({ facts }) => ofKind(facts, kind));
  }

  /** The keys of the facts that these steps told first, and that still stand. */
  toldBy(stepIds: string[]): string[] {
    const tales = this.tales.filter(({ id }) => stepIds.includes(id));
    return tales.flatMap((tale) =>
      Object.keys(tale.facts).filter((key) => this.stands(key) && this.#facts.get(key)!.tale === tale),
    );
  }

  /** The id of the evening that is being played at this time, or null if the next tale will begin one. */
  eveningAt(time: number): string | null {
    return eveningAfter(this.tales.at(-1), time);
  }
}

/** The evening of the last tale, if play at this time still belongs to it. */
export const eveningAfter = (last: Tale | undefined, time: number): string | null =>
  last && !last.endsEvening && time - last.at < EVENING_GAP_MS ? last.evening : null;

export const battleIdOf = (fact: ChronicleFact): string | undefined => ("battle" in fact ? fact.battle : undefined);
