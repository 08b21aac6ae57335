// A forecast meets the same few fighters in the same few states many thousands of times. This remembers what the rules
// said of each, so that a blow costs little more than its dice.
import { hasLastingToEnd } from "../conditions/lasting";
import { placed, startEvent } from "../conditions/log";
import { resultOfValid, type Strike } from "../exchange/damage";
import { whyCannotWield } from "../exchange/draft";
import { withLog, type Fate, type Fighter, type Rulings } from "../exchange/fighter";
import { numbersOf, type Role } from "../exchange/outcome";
import { conditionGiven, type Side, type StrikeData } from "../exchange/strike";
import { planTraitRoll } from "../rolls/plan";
import { FUDGE_DICE, levelBeforeDice } from "../rolls/rolls";
import { ACTIONS, type Action } from "./actions";
import { afterBlow, planBlow, type Blow, type Declarer } from "./blow";
import { nerveOf } from "./nerve";
import { blowOf, type Fall } from "./round";
import { weighBlows, worthOf, type Weighed } from "./tactic";
import { pauseEvents } from "./time";

/** Roughly how many bytes it may hold before it forgets everything, and what each thing that it remembers takes. */
const MOST_BYTES = 40_000_000;
const BYTES = { state: 3000, bearing: 4000, weighed: 900, table: 3500, landing: 2500, worth: 200, entry: 80 };
const LONGEST_LOG = 8;
const TOTALS = 2 * FUDGE_DICE + 1;

/** Shared by all fighters whose blows and defenses come to the same numbers. */
interface Bearing {
  id: number;
  instinct: number;
  nerve: number;
  /** The ids of the weapons and moves that they can use. */
  usable: Set<string>;
  /** By weapon, and then by `#keyOf` the target. */
  tables: Map<string, Map<number, Table>>;
  weighed: Map<number, Weighed[]>;
}

interface State {
  /** It is worked out when it is first needed, which for most of the fallen is never. */
  bearing: Bearing | null;
  /** What the fighter becomes after a blow has landed or been paid for, a round has ended, or they have left. */
  next: Map<unknown, Fighter>;
  changesWithRound: boolean;
}

/** One blow that stands for all that do the same to their target and cost their attacker the same. */
export interface SampleBlow {
  strike: StrikeData;
  isFelt: boolean;
  /** It names the cost, if there is one. */
  cost: string;
}

/** Shared by all blows with the same numbers and consequences. */
interface Table {
  plan: StrikeData;
  numbers: Strike;
  consequence: string;
  /** What it does with each pair of totals of the dice, filled in as they fall. */
  samples: (SampleBlow | undefined)[];
}

const facesTotalling = (total: number): number[] =>
  Array.from({ length: FUDGE_DICE }, (_face, die) => (die < Math.abs(total) ? Math.sign(total) : 0));

const withTotal = (side: Side, total: number): Side => ({
  ...side,
  roll: side.roll && { ...side.roll, faces: facesTotalling(total) },
});

const keyOfNumbers = (numbers: Strike): string => Object.values(numbers).join();

/** All of a blow, besides its numbers, that decides what it leaves behind. */
function consequenceKey({ attacker, target, move, harmless }: StrikeData): string {
  const gives = conditionGiven(attacker, target);
  return gives || move ? JSON.stringify([gives, attacker.missile, move, harmless]) : attacker.missile;
}

/** It holds only for declarations made by the usual tactic, which take no options and begin no Clash. */
export class Outlook {
  readonly #rulings: Rulings;
  readonly #states = new Map<Fighter, State>();
  readonly #fighters = new Map<string, Fighter>();
  readonly #bearings = new Map<string, Bearing>();
  readonly #tables = new Map<string, Table>();
  readonly #samples = new Map<string, SampleBlow>();
  /** By uuid, and by all of a fighter's numbers. There is one for each fighter at most, so they are never forgotten. */
  readonly #kinds = new Map<string, number>();
  readonly #likenesses = new Map<string, number>();
  readonly #worths = new Map<string, number>();
  #bytes = 0;
  #keys = 0;

  constructor(rulings: Rulings) {
    this.#rulings = rulings;
  }

  /** Call it between fights, so that many different fighters cannot fill the memory. */
  forgetIfFull(): void {
    if (this.#bytes < MOST_BYTES) return;
    for (const known of [this.#states, this.#fighters, this.#bearings, this.#tables, this.#samples, this.#worths])
      known.clear();
    this.#bytes = 0;
  }

  #keep<Key, Value>(known: Map<Key, Value>, key: Key, size: keyof typeof BYTES, value: Value): Value {
    this.#bytes += BYTES[size];
    known.set(key, value);
    return value;
  }

  #bearingOf(fighter: Fighter): Bearing {
    return (this.#stateOf(fighter).bearing ??= this.#findBearing(fighter));
  }

  /** A number that is the same for fighters who are alike, such as the tokens of one actor. */
  #kindOf({ appearance, log, health, lasting, ...numbers }: Fighter): number {
    const signature = JSON.stringify(numbers);
    return this.#likenesses.get(signature) ?? this.#keep(this.#likenesses, signature, "bearing", this.#likenesses.size);
  }

  #findBearing(fighter: Fighter): Bearing {
    const { appearance, health, lasting, stances, fate, weapons, moves, bareHands } = fighter;
    const usable = [...weapons, ...moves, bareHands].flatMap((one) => (whyCannotWield(fighter, one) ? [] : one.id));
    const conditions = lasting.conditions.map(({ terms }) => JSON.stringify(terms));
    const kind =
      this.#kinds.get(appearance.uuid) ?? this.#keep(this.#kinds, appearance.uuid, "entry", this.#kindOf(fighter));
    const signature = [
      kind,
      health.penalty,
      health.out,
      health.dead,
      fate,
      stances.unaware,
      stances.surprised,
      conditions,
      usable,
    ].join(" ");
    return (
      this.#bearings.get(signature) ??
      this.#keep(this.#bearings, signature, "bearing", {
        id: this.#bearings.size,
        instinct: levelBeforeDice(planTraitRoll(fighter, fighter.instinct)),
        nerve: nerveOf(fighter),
        usable: new Set(usable),
        tables: new Map(),
        weighed: new Map(),
      })
    );
  }

  #stateOf(fighter: Fighter): State {
    const { lasting, stances } = fighter;
    return (
      this.#states.get(fighter) ??
      this.#keep(this.#states, fighter, "state", {
        bearing: null,
        next: new Map(),
        changesWithRound: hasLastingToEnd("round", lasting) || stances.unaware || stances.surprised,
      })
    );
  }

  instinctOf(fighter: Fighter): number {
    return this.#bearingOf(fighter).instinct;
  }

  nerveOf(fighter: Fighter): number {
    return this.#bearingOf(fighter).nerve;
  }

  canUse(fighter: Fighter, weaponId: string): boolean {
    return this.#bearingOf(fighter).usable.has(weaponId);
  }

  #keyOf(target: Fighter, action: Action = "defend", hasRun = false): number {
    return (this.#bearingOf(target).id * ACTIONS.length + ACTIONS.indexOf(action)) * 2 + Number(hasRun);
  }

  weigh(fighter: Fighter, action: Action, target: Declarer): Weighed[] {
    const { weighed } = this.#bearingOf(fighter);
    const key = this.#keyOf(target.fighter, target.declaration?.action, action === "clash");
    return (
      weighed.get(key) ??
      this.#keep(weighed, key, "weighed", weighBlows(fighter, action, target, this.#numbersOf, this.#worthOf))
    );
  }

  readonly #numbersOf = (blow: Blow): Strike =>
    blow.isClash ? numbersOf(planBlow(blow, this.#rulings)) : this.#tableOf(blow).numbers;

  readonly #worthOf: typeof worthOf = (numbers, gives) => {
    const key = `${keyOfNumbers(numbers)} ${gives && JSON.stringify(gives)}`;
    return this.#worths.get(key) ?? this.#keep(this.#worths, key, "worth", worthOf(numbers, gives));
  };

  plan(fall: Fall): StrikeData {
    return planBlow(blowOf(fall), this.#rulings);
  }

  #tableOf(blow: Blow): Table {
    const { attacker, target, hasRun } = blow;
    const { tables } = this.#bearingOf(attacker.fighter);
    const { weaponId } = attacker.declaration!;
    const byTarget = tables.get(weaponId) ?? this.#keep(tables, weaponId, "entry", new Map<number, Table>());
    const key = this.#keyOf(target.fighter, target.declaration?.action, hasRun);
    const known = byTarget.get(key);
    if (known) return known;
    const plan = planBlow(blow, this.#rulings);
    const [numbers, consequence] = [numbersOf(plan), consequenceKey(plan)];
    const kind = `${keyOfNumbers(numbers)} ${consequence}`;
    const table =
      this.#tables.get(kind) ??
      this.#keep(this.#tables, kind, "table", { plan, numbers, consequence, samples: Array(TOTALS ** 2) });
    return this.#keep(byTarget, key, "entry", table);
  }

  #sampleOf({ plan, numbers, consequence }: Table, attack: number, defense: number): SampleBlow {
    const defenseResult = numbers.defenseResult! + (plan.target.roll ? defense : 0);
    const { hit, wound } = resultOfValid({ ...numbers, attack: numbers.attack + attack, defenseResult });
    const key = `${hit} ${wound} ${consequence}`;
    const known = this.#samples.get(key);
    if (known) return known;
    const [attacker, target] = [withTotal(plan.attacker, attack), withTotal(plan.target, defense)];
    const strike: StrikeData = { ...plan, attacker, target, state: "resolved", wound: "applied" };
    const cost = plan.move || attacker.missile ? `pays ${plan.move?.id} ${attacker.missile}` : "";
    return this.#keep(this.#samples, key, "landing", { strike, isFelt: hit, cost });
  }

  /** What this blow does with these totals of the dice. */
  outcome(fall: Fall, attack: number, defense: number): SampleBlow {
    const place = (attack + FUDGE_DICE) * TOTALS + defense + FUDGE_DICE;
    const table = this.#tableOf(blowOf(fall));
    return (table.samples[place] ??= this.#sampleOf(table, attack, defense));
  }

  /** Different wounds can leave the same boxes marked. Such fighters are made one, and a long log is folded. */
  #learn(fighter: Fighter, step: unknown, changed: Fighter): Fighter {
    const { appearance, health, weapons, lasting, stances, fate, log } = changed;
    const ready = weapons.map(({ stats }) => `${stats.equipped}${stats.thrown}`);
    const harm = [...Object.values(health.wounds), health.dead, health.fallen, health.pointsHeld];
    const held = JSON.stringify([lasting.conditions.map(({ terms, left }) => [terms, left]), lasting.uses]);
    const key = `${appearance.uuid} ${harm} ${ready} ${held} ${stances.unaware} ${stances.surprised} ${fate}`;
    const isLong = Object.keys(log).length > LONGEST_LOG;
    const folded = (): Fighter =>
      isLong ? withLog(changed, { start: startEvent(log, health.track, health.troop) }) : changed;
    const known = this.#fighters.get(key) ?? this.#keep(this.#fighters, key, "entry", folded());
    return this.#keep(this.#stateOf(fighter).next, step, "entry", known);
  }

  /** The target once the blow has landed, or the attacker once it has been paid for. */
  landed(fighter: Fighter, role: Role, sample: SampleBlow): Fighter {
    const step = role === "target" ? sample : sample.cost;
    return (
      this.#stateOf(fighter).next.get(step) ??
      this.#learn(fighter, step, afterBlow(fighter, role, sample.strike, this.#newKey(), "blow"))
    );
  }

  #newKey(): string {
    return `forecast${this.#keys++}`;
  }

  withFate(fighter: Fighter, fate: Fate): Fighter {
    return this.#stateOf(fighter).next.get(fate) ?? this.#learn(fighter, fate, { ...fighter, fate });
  }

  afterRound(fighter: Fighter): Fighter {
    const { next, changesWithRound } = this.#stateOf(fighter);
    const known = changesWithRound ? next.get("round") : fighter;
    if (known) return known;
    const ended = withLog(fighter, {
      ...fighter.log,
      ...placed(fighter, pauseEvents(fighter, "round", this.#newKey())),
    });
    return this.#learn(fighter, "round", { ...ended, stances: { ...ended.stances, unaware: false, surprised: false } });
  }
}
