import * as pure from "../rules";

/** A rule has nothing but its options to go wrong on, so where it trips over them, that is the reason to give. */
function withReason(name: string, rule: (options: never) => unknown): (options: never) => unknown {
  return (options) => {
    try {
      return rule(options);
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
      throw Object.assign(new pure.RuleError("missingOptions", { name }), { cause: error });
    }
  };
}

const guarded = Object.entries(pure).map(([name, rule]) => [
  name,
  rule === pure.RuleError ? rule : withReason(name, rule as (options: never) => unknown),
]);

/** The pure rules. Each takes one object, and throws a RuleError that names the cause for impossible input. */
export const rules: typeof pure = Object.fromEntries(guarded);
