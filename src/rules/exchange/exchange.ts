// Plays steps on the strikes of one card. What comes out is written in one commit.
import { forbid, forbidIf } from "../errors";
import type { Effect } from "../history/effects";
import { inOrder } from "../log";
import { NOBODY, unthrown, type CardRoll, type PlannedRoll } from "../rolls/rolls";
import { answersItself, planDefense, usualDefense } from "./answers";
import { kindRules } from "./attack";
import { draftStrike, inHand, kindOf, whyIllegal, type Assault } from "./draft";
import type { Fighter, Player, Rulings } from "./fighter";
import { afterAttacking, afterStrike, fighterEffects, type StrikeChange } from "./landing";
import { payments } from "./move-costs";
import { isPointlessOn, whyPointless } from "./moves";
import { outcomeOf, ROLES } from "./outcome";
import { strikeKey, type Referee } from "./referee";
import { asBlowFalls, asItStands, resolveWith } from "./resolve";
import { wasReopened, type StrikeData, type Strikes } from "./strike";
import {
  planOpposition,
  resolveOpposed,
  STEPS,
  type StepDetails,
  type StepName,
  type StrikeInPlay,
} from "./transitions";

/** The strikes that changed, each at its next revision, and by uuid the fighters that changed. */
export interface Play {
  strikes: Strikes;
  fighters: Record<string, Fighter>;
}

/** The referee as they see the fighters after a play. */
export const refereeAfter = (referee: Referee, { fighters }: Play): Referee => ({
  ...referee,
  fighter: (uuid) => fighters[uuid] ?? referee.fighter(uuid),
});

/** `referee` knows the fighters as they were before the play. */
export const playEffects = ({ fighters }: Play, referee: Pick<Referee, "fighter">): Effect[] =>
  Object.entries(fighters).flatMap(([uuid, after]) => fighterEffects(uuid, referee.fighter(uuid)!, after));

/** One strike for each target of each attacker, before the dice. It throws unless all of them are legal. */
export const draftExchange = (assaults: Assault[], player: Player, rulings: Rulings): StrikeData[] =>
  assaults.flatMap((assault) => {
    if (!assault.targets.length) forbid({ code: "noTarget" });
    forbidIf(whyIllegal(assault, player) ?? whyPointless(assault.weapon, assault.targets));
    return assault.targets.map((target): StrikeData => {
      const strike = draftStrike(assault, target, player, rulings);
      return isPointlessOn(target, assault.weapon) ? { ...strike, state: "pointless" } : strike;
    });
  });

/** Which parts of opening an exchange are done. With no GM online the attacker marks, and the GM later has them pay. */
export interface Opening {
  marks?: boolean;
  pays?: boolean;
}

/** Starts an exchange. It throws no dice. */
export function openExchange(assaults: Assault[], player: Player, referee: Referee, opening: Opening = {}): Play {
  const strikes = draftExchange(assaults, player, referee.rulings).map((strike, order) => [
    `s${order}`,
    { ...strike, order, attacker: inHand(strike.attacker, referee.hand) },
  ]);
  return new Exchange({}, referee).open(Object.fromEntries(strikes), assaults, opening);
}

/** Whether the referee has a strike of this card to settle with nobody being asked. */
export const hasUnaskedAnswers = (strikes: Strikes, referee: Pick<Referee, "fighter">): boolean =>
  Object.values(strikes).some((strike) => isUnasked(strike, referee.fighter(strike.target.uuid)));

/** A strike that the GM has reopened waits for a person. */
const isUnasked = (strike: StrikeData, target: Fighter | null): boolean =>
  !!target && answersItself(target, strike) && !wasReopened(strike);

/** Keeps the strikes and the fighters up to date from one step to the next, so that a wound hampers the next roll. */
class Exchange {
  readonly play: Play = { strikes: {}, fighters: {} };
  readonly #stored: Strikes;
  readonly #referee: Referee;

  constructor(stored: Strikes, referee: Referee) {
    this.#stored = stored;
    this.#referee = refereeAfter(referee, this.play);
  }

  #inPlay(id: string): StrikeInPlay {
    const strike = this.play.strikes[id] ?? this.#stored[id] ?? forbid({ code: "notOnCard" });
    return { strike, key: strikeKey(this.#referee.exchangeId, id), referee: this.#referee };
  }

  #change(uuid: string, change: (fighter: Fighter) => Fighter): void {
    const fighter = this.#referee.fighter(uuid);
    if (fighter) this.play.fighters[uuid] = change(fighter);
  }

  #land(change: StrikeChange): void {
    for (const role of ROLES) this.#change(change.after[role].uuid, (fighter) => afterStrike(fighter, role, change));
  }

  #pay(): void {
    const due = payments(this.#stored, { ...this.#stored, ...this.play.strikes }, this.#referee.exchangeId);
    for (const { uuid, pay } of due) this.#change(uuid, pay);
  }

  open(strikes: Strikes, assaults: Assault[], { marks = true, pays = true }: Opening): Play {
    Object.assign(this.play.strikes, strikes);
    if (marks) {
      for (const { attacker, choices } of assaults.filter((one) => !kindRules(kindOf(one.choices)).isContest)) {
        this.#change(attacker.appearance.uuid, (fighter) => afterAttacking(fighter, choices));
      }
      for (const after of Object.values(strikes)) this.#land({ before: null, after, key: "" });
    }
    if (pays) this.#pay();
    return this.play;
  }

  set(id: string, changed: StrikeData): void {
    const before = this.play.strikes[id] ?? this.#stored[id] ?? null;
    const key = strikeKey(this.#referee.exchangeId, id);
    const revision = (this.#stored[id]?.revision ?? 0) + 1;
    const isResolved = changed.state === "resolved" && before?.state !== "resolved";
    const showsInstinct = before?.state === "offered" && !!changed.target.instinct;
    const strike = { ...changed, revision, revealed: isResolved || showsInstinct ? revision : changed.revealed };
    this.#land({ before, after: strike, key });
    const victim = strike.wound === "applied" ? this.#referee.fighter(outcomeOf(strike).to.uuid) : null;
    this.play.strikes[id] = { ...strike, landed: victim?.health.landings[key]?.level ?? strike.landed };
  }

  take<Name extends StepName>(id: string, name: Name, details: StepDetails[Name], player: Player): void {
    const inPlay = this.#inPlay(id);
    if (!STEPS[name].isOpen(inPlay)) return;
    const { strike, strikeBack, engages } = STEPS[name].take(inPlay, details, player);
    if (engages) this.#change(engages, (fighter) => afterAttacking(fighter, {}));
    this.set(id, strike);
    if (strikeBack) this.set(`${id}back`, { ...strikeBack, after: id });
  }

  /** A strike back waits until the first blow and its wound are settled, and is looked at again when they change. */
  #followFirstBlow(id: string): void {
    const { strike, referee } = this.#inPlay(id);
    const first = this.play.strikes[strike.after];
    if (!first || !["held", "felled", "waiting"].includes(strike.state)) return;
    const isDue = first.state === "cancelled" || (first.state === "resolved" && first.wound !== "waiting");
    const next: StrikeData = isDue
      ? asBlowFalls({ ...strike, state: "waiting" }, referee)
      : { ...strike, state: "held" };
    if (next.state !== strike.state) this.set(id, next);
  }

  /** Nobody chose a roll mode for these dice, so they are as public as the attack, and the attacker sees them too. */
  #unasked(plan: PlannedRoll, { attacker }: StrikeData): CardRoll {
    const { whisper, blind, roller } = attacker.roll ?? NOBODY;
    return unthrown(plan, { ...NOBODY, whisper: whisper.length && !blind ? [...whisper, roller] : whisper, blind });
  }

  #answerUnasked(id: string, forNpcs: boolean): void {
    const inPlay = this.#inPlay(id);
    const { referee } = inPlay;
    const target = referee.fighter(inPlay.strike.target.uuid);
    if (!target || inPlay.strike.state !== "waiting" || inPlay.strike.sealed) return;
    if (!isUnasked(inPlay.strike, target) && !(forNpcs && !target.isPlayers)) return;
    const strike = asItStands(inPlay.strike, referee);
    if (strike.state === "felled") return this.set(id, strike);
    if (strike.against === "difficulty") return this.set(id, resolveWith(strike, "none", null, referee));
    if (strike.against === "trait") {
      if (!strike.againstTrait) return;
      const plan = planOpposition(inPlay, strike.againstTrait);
      return this.set(id, resolveOpposed(strike, this.#unasked(plan, strike), referee));
    }
    const defense = usualDefense(target, strike, referee.rulings);
    const plan = planDefense(target, strike, defense, referee.rulings);
    this.set(id, resolveWith(strike, defense, plan && this.#unasked(plan, strike), referee));
  }

  fell(): Play {
    for (const [id, stored] of inOrder(this.#stored)) {
      const strike = asItStands(stored, this.#referee);
      if (strike.state === "felled" && stored.state !== "felled") this.set(id, strike);
    }
    return this.play;
  }

  /** Takes every step that nobody has to click, in the order of the card. */
  settle(forNpcs: boolean): Play {
    for (const [id] of inOrder({ ...this.#stored, ...this.play.strikes })) {
      this.#followFirstBlow(id);
      this.#answerUnasked(id, forNpcs);
    }
    this.#pay();
    return this.play;
  }
}

/** Takes one step on each of these strikes, and then every step that follows by itself. */
export function takeStep<Name extends StepName>(
  strikes: Strikes,
  step: { ids: string[]; name: Name; details: StepDetails[Name]; player: Player },
  referee: Referee,
): Play {
  const exchange = new Exchange(strikes, referee);
  for (const id of step.ids) exchange.take(id, step.name, step.details, step.player);
  return exchange.settle(false);
}

/** Puts a changed strike in the place of the one with this id, and takes every step that follows by itself. */
export function changeStrike(strikes: Strikes, id: string, changed: StrikeData, referee: Referee): Play {
  const exchange = new Exchange(strikes, referee);
  exchange.set(id, changed);
  return exchange.settle(false);
}

/** Whoever is out of the fight when a round ends has lost their strike back, and healing does not return it. */
export const loseStrikesBack = (strikes: Strikes, referee: Referee): Play => new Exchange(strikes, referee).fell();

/** Settles fixed difficulties and standing defenses. With `forNpcs`, everyone whom no player owns answers too. */
export const settleExchange = (strikes: Strikes, referee: Referee, { forNpcs = false } = {}): Play =>
  new Exchange(strikes, referee).settle(forNpcs);
