// Every step that someone can take on a strike: who may, when, and what the strike becomes.
import { forbid, forbidIf } from "../errors";
import { matches } from "../plain-data";
import { planTraitRoll, type RollChoices } from "../rolls/plan";
import { unthrown, type CardRoll, type PlannedRoll } from "../rolls/rolls";
import { adjusted, adjustmentOf, type StrikeChanges } from "./adjustment";
import { planDefense, whyCannotDefend, type DefenseChoices } from "./answers";
import { kindRules } from "./attack";
import type { Defense } from "./damage";
import { cannotOppose } from "./draft";
import type { Player } from "./fighter";
import { bearsWound, consequencesOf } from "./landing";
import { acceptOffer, declineOffer, draftReply, type ReplyChoices } from "./offers";
import { outcomeOf } from "./outcome";
import { requireFighter, requireFiguresOf, type Referee } from "./referee";
import { asItStands, resolveWith, withWound } from "./resolve";
import { awaitsAnswer, noted, type Side, type StrikeData, type WoundState } from "./strike";

/** What is said with each step, by its name. */
export interface StepDetails {
  defend: { defense: Defense; choices: DefenseChoices };
  oppose: { trait: string; choices: RollChoices };
  accept: { choices: ReplyChoices };
  decline: null;
  undo: null;
  allowed: null;
  applied: null;
  reopened: null;
  cancelled: null;
  adjust: StrikeChanges;
}
export type StepName = keyof StepDetails;

/** A strike, and where to learn of its fighters. */
export interface StrikeInPlay {
  strike: StrikeData;
  /** Its key in the fighters' logs. */
  key: string;
  referee: Referee;
}

export interface Transition {
  strike: StrikeData;
  strikeBack?: StrikeData;
  /** The uuid of someone who attacks by taking this step. */
  engages?: string;
}

export interface StepRules<Details> {
  /** The owner of the target, the owner of whoever was wounded, or the GM. The GM owns everyone. */
  takenBy: "target" | "victim" | "gm";
  /** Whether the strike is ready for this step. If it is not, the step was taken already and changes nothing. */
  isOpen(inPlay: StrikeInPlay): boolean;
  take(inPlay: StrikeInPlay, details: Details, player: Player): Transition;
}

/** An applied wound that has been taken off the victim's sheet since, or never reached it, counts as undone. */
export function woundStateOf({ strike, key, referee }: StrikeInPlay): WoundState {
  const [first] = strike.wound === "applied" ? Object.keys(consequencesOf(strike, key)) : [];
  const victim = first && referee.fighter(outcomeOf(strike).to.uuid);
  return victim && !bearsWound(victim, first) ? "undone" : strike.wound;
}

/** Notes on the card when the GM answers in a player's place. */
const answeredBy = ({ strike, referee }: StrikeInPlay, player: Player): StrikeData =>
  player.isGM && requireFighter(referee, strike.target).isPlayers ? noted(strike, "answered", player.name) : strike;

/** The roll that a defense calls for, or null for none. It throws if the defense is forbidden. */
export function planAnswer(
  { strike, referee }: StrikeInPlay,
  defense: Defense,
  choices: DefenseChoices,
): PlannedRoll | null {
  const target = requireFighter(referee, strike.target);
  if (strike.against !== "defense") forbid({ code: "needsTrait" });
  forbidIf(whyCannotDefend(target, strike, defense));
  return planDefense(target, strike, defense, referee.rulings, choices);
}

export function planOpposition(
  { strike, referee }: StrikeInPlay,
  trait: string,
  choices: RollChoices = {},
): PlannedRoll {
  const { modifier, ticks } = choices;
  const target = requireFighter(referee, strike.target);
  if (!trait.trim()) forbid({ code: "needsTrait" });
  return planTraitRoll(target, referee.trait(strike.target.uuid, trait), { modifier, ticks });
}

/** Resolves a strike against the roll of a trait, unless the target has lost the means to resist since it was made. */
export function resolveOpposed(strike: StrikeData, roll: CardRoll, referee: Referee): StrikeData {
  return cannotOppose(requireFighter(referee, strike.target), strike.harmless)
    ? resolveWith({ ...strike, against: "defense" }, "none", null, referee)
    : resolveWith(strike, "none", roll, referee);
}

/** An override that only sets fields, and leaves a note under its own name. */
const override =
  (name: StepName, change: (inPlay: StrikeInPlay) => StrikeData): StepRules<null>["take"] =>
  (inPlay, _details, player) => ({ strike: noted(change(inPlay), name, player.name) });

export const STEPS: { [Name in StepName]: StepRules<StepDetails[Name]> } = {
  defend: {
    takenBy: "target",
    isOpen: ({ strike }) => strike.state === "waiting",
    take(inPlay, { defense, choices }, player) {
      const { referee } = inPlay;
      const strike = asItStands(inPlay.strike, referee);
      if (strike.state === "felled") return { strike };
      const plan = planAnswer(inPlay, defense, choices);
      const answered = answeredBy({ ...inPlay, strike }, player);
      return { strike: resolveWith(answered, defense, plan && unthrown(plan, referee.hand), referee) };
    },
  },
  oppose: {
    takenBy: "target",
    isOpen: ({ strike }) => strike.state === "waiting" && strike.against === "trait",
    take(inPlay, { trait, choices }, player) {
      const roll = unthrown(planOpposition(inPlay, trait, choices), inPlay.referee.hand);
      return { strike: resolveOpposed(answeredBy(inPlay, player), roll, inPlay.referee) };
    },
  },
  accept: {
    takenBy: "target",
    isOpen: ({ strike }) => strike.state === "offered",
    take(inPlay, { choices }, player) {
      const { strike, referee } = inPlay;
      const reply = draftReply(strike, choices, player, referee);
      return { ...acceptOffer(answeredBy(inPlay, player), reply, referee), engages: strike.target.uuid };
    },
  },
  decline: {
    takenBy: "target",
    isOpen: ({ strike }) => strike.state === "offered",
    take: ({ strike, referee }, _details, player) => ({ strike: declineOffer(strike, player, referee) }),
  },
  undo: {
    takenBy: "victim",
    isOpen: ({ strike: { state, wound } }) => state === "resolved" && (wound === "applied" || wound === "waiting"),
    take: ({ strike }, _details, player) => ({ strike: noted({ ...strike, wound: "undone" }, "undone", player.name) }),
  },
  allowed: {
    takenBy: "gm",
    isOpen: ({ strike }) => awaitsAnswer(strike) && strike.against === "defense" && !strike.allowed,
    take: override("allowed", ({ strike }) => ({ ...strike, allowed: true })),
  },
  applied: {
    takenBy: "gm",
    isOpen: (inPlay) => inPlay.strike.state === "resolved" && ["waiting", "undone"].includes(woundStateOf(inPlay)),
    take: override("applied", ({ strike, referee }) => {
      requireFighter(referee, outcomeOf(strike).to);
      return withWound(strike, referee, "applied");
    }),
  },
  /** Takes back the defense and all that followed from it. The attack roll stands. */
  reopened: {
    takenBy: "gm",
    isOpen: ({ strike: { state, kind, against, sealed } }) =>
      state === "resolved" && !sealed && !kindRules(kind).bothStrike && against !== "difficulty",
    take: override("reopened", ({ strike }) => ({
      ...strike,
      state: "waiting",
      defense: "none",
      target: { ...strike.target, roll: null },
      gmDamage: null,
      moduleDamage: null,
      wound: "none",
      landed: null,
    })),
  },
  cancelled: {
    takenBy: "gm",
    isOpen: ({ strike }) => strike.state !== "cancelled",
    take: override("cancelled", ({ strike }) => ({ ...strike, state: "cancelled", wound: "none" })),
  },
  adjust: {
    takenBy: "gm",
    isOpen: ({ strike }) => strike.state !== "cancelled",
    take(inPlay, changes, player) {
      const strike = adjusted(inPlay.strike, changes, player);
      const onlySetsDamage =
        strike.gmDamage !== null &&
        matches(adjustmentOf(strike), { ...adjustmentOf(inPlay.strike), finalDamage: strike.gmDamage });
      if (!onlySetsDamage) requireFiguresOf(strike);
      if (strike.state !== "resolved") return { strike };
      const wound = woundStateOf(inPlay);
      return { strike: withWound(strike, inPlay.referee, wound === "none" ? undefined : wound) };
    },
  },
};

/** The side whose owner may take this step, or null if only the GM may. */
export function sideThatTakes(name: StepName, strike: StrikeData): Side | null {
  const { takenBy } = STEPS[name];
  if (takenBy === "gm") return null;
  return takenBy === "victim" && strike.state === "resolved" ? outcomeOf(strike).to : strike.target;
}

/** Whether undoing this strike would only give back its cost: the move came to nothing, or its condition has ended. */
export function isOnlyRefund({ strike, key, referee }: StrikeInPlay): boolean {
  if (!strike.move || strike.state !== "resolved") return false;
  const victim = strike.wound === "applied" ? referee.fighter(outcomeOf(strike).to.uuid) : null;
  const hasRunItsCourse = (given: string): boolean =>
    !!victim?.log[given]?.condition && !victim.lasting.conditions.some((held) => held.key === given);
  return Object.keys(consequencesOf(strike, key)).every(hasRunItsCourse);
}
