// The history is a list of steps that only grows. An undo is a step too, which names the effects that it took back.
import type { Effect } from "./effects";

/** By the id of a step: the places of its effects that are taken back, or "all". */
export type TakenBack = Record<string, number[] | "all">;

export interface Step {
  id: string;
  effects: Effect[];
  /** The marks that it read and wrote, besides those that its effects name. */
  reads?: string[];
  writes?: string[];
  takesBack?: TakenBack;
}

/** An effect, with its step and its place there. */
export interface Located<One extends Step = Step> {
  step: One;
  index: number;
  effect: Effect;
}

/** Which steps and effects still stand. `steps` is oldest first. */
export class History<One extends Step = Step> {
  readonly steps: One[];
  readonly #places = new Map<string, number>();
  /** The place of the step that took back each step, by its id, and each effect, by its step's id and its index. */
  readonly #undoneAt = new Map<string, number>();
  readonly #earlierUuids = new Map<string, string>();

  constructor(steps: One[]) {
    this.steps = steps;
    for (const [place, { id, effects, takesBack = {} }] of steps.entries()) {
      this.#places.set(id, place);
      for (const { kind, uuid, path } of effects)
        if (kind === "moved") this.#earlierUuids.set(path, this.firstUuid(uuid));
      for (const [undone, which] of Object.entries(takesBack)) {
        for (const key of which === "all" ? [undone] : which.map((index) => `${undone} ${index}`))
          this.#undoneAt.set(key, place);
      }
    }
  }

  /** The uuid that an Item had before it ever changed hands. */
  readonly firstUuid = (uuid: string): string => this.#earlierUuids.get(uuid) ?? uuid;

  find(id: string | null | undefined): One | undefined {
    const place = this.#places.get(id ?? "");
    return place === undefined ? undefined : this.steps[place];
  }

  placeOf({ id }: Pick<Step, "id">): number {
    return this.#places.get(id) ?? Infinity;
  }

  /** The place of the step that took this effect back, or Infinity while it stands. */
  undoneAt({ id }: Step, index: number): number {
    return this.#undoneAt.get(`${id} ${index}`) ?? this.#undoneAt.get(id) ?? Infinity;
  }

  isUndone({ id }: Step): boolean {
    return this.#undoneAt.has(id);
  }

  get standing(): One[] {
    return this.steps.filter((step) => !this.isUndone(step));
  }

  standingIn(step: One): Located<One>[] {
    return step.effects.flatMap((effect, index) =>
      effect.kind !== "final" && this.undoneAt(step, index) === Infinity ? { step, index, effect } : [],
    );
  }

  /** The names of the parts of this step that have been taken back. */
  undoneParts(step: One): string[] {
    const parts = step.effects.flatMap(({ part }, index) =>
      part && this.undoneAt(step, index) < Infinity ? part : [],
    );
    return [...new Set(parts)];
  }
}
