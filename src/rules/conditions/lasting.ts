// Conditions and the uses of moves are events in the same log as wounds, so that all are undone in the same way.
import type { Modifier } from "../rolls/modifiers";
import type { HealthEvent } from "../health/health";
import { inOrder } from "../log";
import type { ConditionTerms } from "./condition";

/** A condition that someone has now. */
export interface Held {
  /** The key of the event that gave it, and the world time then. */
  key: string;
  since: number;
  terms: ConditionTerms;
  /** Rounds or days, or null if it is not counted. */
  left: number | null;
  daysPassed: number;
  /** They have tried to shake it off this round. */
  hasShaken: boolean;
}

/** How often one move has been used since the round began and since the last break, and at what world times. */
export interface Uses {
  round: number;
  fight: number;
  times: number[];
}

export interface Lasting {
  conditions: Held[];
  /** By the id of the move. */
  uses: Record<string, Uses>;
}

function endRound(held: Map<string, Held>, isBreak: boolean): void {
  for (const [id, one] of held) {
    const { span } = one.terms;
    one.hasShaken = false;
    if (span === "rounds") one.left!--;
    if (one.left === 0 || (isBreak && (span === "rounds" || span === "break"))) held.delete(id);
  }
}

function passDays(held: Map<string, Held>, { subject, amount }: HealthEvent): void {
  const one = [...held.values()].find(({ key }) => key === subject);
  if (!one) return;
  one.daysPassed = amount;
  if (one.terms.span === "days") one.left = Math.max(0, one.terms.length - amount);
  if (one.left === 0) held.delete(one.terms.id);
}

export function foldLasting(log: Record<string, HealthEvent>): Lasting {
  const held = new Map<string, Held>();
  const uses = new Map<string, Uses>();
  for (const [key, event] of inOrder(log)) {
    const { kind, subject, amount, condition: terms, time = 0 } = event;
    if (event.undone) continue;
    if (kind === "condition" && terms) {
      const left = terms.span === "rounds" || terms.span === "days" ? terms.length : null;
      held.set(terms.id, { key, since: time, terms, left, daysPassed: 0, hasShaken: false });
    } else if (kind === "cure" || (kind === "shake" && amount)) {
      held.delete(subject);
    } else if (kind === "shake" && held.has(subject)) {
      held.get(subject)!.hasShaken = true;
    } else if (kind === "days") {
      passDays(held, event);
    } else if (kind === "use") {
      const { round, fight, times } = uses.get(subject) ?? { round: 0, fight: 0, times: [] };
      times.push(time);
      uses.set(subject, { round: round + 1, fight: fight + 1, times });
    } else if (kind === "round" || kind === "break") {
      endRound(held, kind === "break");
      for (const one of uses.values()) Object.assign(one, { round: 0, fight: kind === "break" ? 0 : one.fight });
    }
  }
  return { conditions: [...held.values()], uses: Object.fromEntries(uses) };
}

export const heldAs = ({ conditions }: Lasting, id: string): Held | undefined =>
  conditions.find(({ terms }) => terms.id === id);

export const harmsEvery = ({ terms }: Held, beat: ConditionTerms["every"]): boolean =>
  terms.damage > 0 && terms.every === beat;

/** Whether the end of a round, or a break, would change any of it. */
export function hasLastingToEnd(kind: "round" | "break", { conditions, uses }: Lasting): boolean {
  const isTouched = (one: Held): boolean =>
    one.hasShaken ||
    one.terms.span === "rounds" ||
    (kind === "round" ? harmsEvery(one, "round") : one.terms.span === "break");
  return conditions.some(isTouched) || Object.values(uses).some((one) => (kind === "round" ? one.round : one.fight));
}

const CONDITION_MODIFIER = "condition-";

export const isOfCondition = ({ id }: Modifier): boolean => id.startsWith(CONDITION_MODIFIER);

/** Each under its condition's name, for a roll to list. */
export const conditionModifiers = ({ conditions }: Lasting): Modifier[] =>
  conditions.flatMap(({ terms: { id, name, modifiers } }) =>
    modifiers.map((one, index) => ({
      ...one,
      id: `${CONDITION_MODIFIER}${id}-${index}`,
      name,
      use: "always" as const,
    })),
  );
