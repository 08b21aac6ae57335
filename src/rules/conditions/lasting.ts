// Conditions and the uses of moves are events in the same log as wounds, so that all are undone in the same way.
import type { HealthEvent } from "../health/health";
import { inOrder } from "../log";
import { tabulate } from "../numbers";
import type { Modifier } from "../rolls/modifiers";
import type { ConditionTerms } from "./condition";

export interface LoggedEvent extends HealthEvent {
  note: string;
  /** For a wound from a strike: the revision of the strike that wrote it. */
  revision: number;
  condition?: ConditionTerms | null;
  time?: number;
  /** It was written to an unlinked token, or else that token only shows it from its base actor. */
  onToken?: boolean;
  isInherited?: boolean;
}

/** A condition that someone has now. */
export interface Held {
  /** The key of the event that gave it, and the time of day then. */
  key: string;
  time: number;
  terms: ConditionTerms;
  /** Rounds or days, or null if it is not counted. */
  left: number | null;
  daysPassed: number;
  /** They have tried to shake it off this round. */
  hasShaken: boolean;
}

/** The spans in which a move's uses can be limited, the shortest first. */
export const PERIODS = ["round", "fight", "day"] as const;
export type Period = (typeof PERIODS)[number];

/** How often one move has been used since the round began, since the last break and since dawn. */
export type Uses = Record<Period, number>;

export interface Lasting {
  conditions: Held[];
  /** By the id of the move. */
  uses: Record<string, Uses>;
}

function endRound(held: Map<string, Held>, { kind, amount: isAgain }: LoggedEvent): void {
  const isBreak = kind === "break";
  for (const [id, one] of held) {
    const { span } = one.terms;
    one.hasShaken = false;
    if (span === "rounds" && !isAgain) one.left!--;
    if (one.left === 0 || (isBreak && (span === "rounds" || span === "break"))) held.delete(id);
  }
}

function countDays(held: Map<string, Held>, { subject, amount }: LoggedEvent): void {
  const one = [...held.values()].find(({ key }) => key === subject);
  if (!one) return;
  one.daysPassed = amount;
  if (one.terms.span === "days") one.left = Math.max(0, one.terms.length - amount);
  if (one.left === 0) held.delete(one.terms.id);
}

export function foldLasting(log: Record<string, LoggedEvent>): Lasting {
  const held = new Map<string, Held>();
  const uses = new Map<string, Uses>();
  for (const [key, event] of inOrder(log)) {
    const { kind, subject, amount, condition: terms, time = 0 } = event;
    if (event.undone || event.isInherited) continue;
    if (kind === "start") {
      const { lasting }: { lasting?: Lasting } = JSON.parse(event.state ?? "{}");
      for (const one of lasting?.conditions ?? []) held.set(one.terms.id, one);
      for (const [move, counts] of Object.entries(lasting?.uses ?? {})) uses.set(move, counts);
    } else if (kind === "condition" && terms) {
      const left = terms.span === "rounds" || terms.span === "days" ? terms.length : null;
      held.set(terms.id, { key, time, terms, left, daysPassed: 0, hasShaken: false });
    } else if (kind === "cure" || (kind === "shake" && amount)) {
      held.delete(subject);
    } else if (kind === "shake" && held.has(subject)) {
      held.get(subject)!.hasShaken = true;
    } else if (kind === "days") {
      countDays(held, event);
    } else if (kind === "use") {
      const before = uses.get(subject);
      uses.set(
        subject,
        tabulate(PERIODS, (per) => (before?.[per] ?? 0) + 1),
      );
    } else if (kind === "dawn") {
      for (const one of uses.values()) one.day = 0;
    } else if (kind === "round" || kind === "break") {
      endRound(held, event);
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

export const afterDawn = ({ conditions, uses }: Lasting): Lasting => ({
  conditions,
  uses: tabulate(Object.keys(uses), (move) => ({ ...uses[move]!, day: 0 })),
});
