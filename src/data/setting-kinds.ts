/** A setting of the world, unless it has a scope. Its name, hint and choices are worded under `CROWE.Settings.<key>`. */
export interface Setting<Value> {
  default: Value;
  type: BooleanConstructor | NumberConstructor | StringConstructor;
  config: boolean;
  scope?: "client";
  choices?: readonly string[];
  range?: { min: number; max: number; step: number };
}

export const toggle = (initial: boolean): Setting<boolean> => ({ default: initial, type: Boolean, config: true });

export const words = (initial: string): Setting<string> => ({ default: initial, type: String, config: true });

export const amount = (initial: number, min: number, max: number): Setting<number> => ({
  default: initial,
  type: Number,
  config: true,
  range: { min, max, step: 1 },
});

/** One of `choices`; the first by default. */
export const options = <Choice extends string>(choices: readonly Choice[]): Setting<Choice> => ({
  default: choices[0]!,
  type: String,
  config: true,
  choices,
});

/** State that the system keeps for itself. */
export const hidden = <Value>(setting: Setting<Value>): Setting<Value> => ({ ...setting, config: false });

/** Each user chooses it for their own browser. */
export const personal = <Value>(setting: Setting<Value>): Setting<Value> => ({ ...setting, scope: "client" });
